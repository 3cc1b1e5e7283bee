"""Iberia."""
