"""Sentences about a game, which both actions and views use."""
