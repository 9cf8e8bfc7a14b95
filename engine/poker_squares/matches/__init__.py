"""Bots at play. A referee holds the deal, and a bot runs apart from it, in a host."""
