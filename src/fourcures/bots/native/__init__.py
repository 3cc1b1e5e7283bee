"""The compiled half of the bots: random play, card counting, features and search."""
