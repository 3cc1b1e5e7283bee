"""Batches of bot games, their statistics, and reports on them."""
