"""The table: games, seats and storage behind HTTP and a WebSocket."""
