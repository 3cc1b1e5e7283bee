"""Everything that crosses the wire. What comes in is validated; what goes out is typed."""
