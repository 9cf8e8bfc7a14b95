"""Choosing a move by looking ahead over the networks' values."""
