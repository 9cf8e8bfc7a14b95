"""Bots against each other on the same deals. docs/arena.md is the manual."""
