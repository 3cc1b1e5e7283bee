"""On the Brink."""
