"""Text and data forms of a game: notation, set-ups, positions, views and the narrated log."""
