"""Bots against each other on the same deals. docs/bots.md is the manual."""
