"""Contagious Purple with quarantines."""
