"""The HTTP and WebSocket routes. docs/protocol.md lists them."""
