"""Sentences that the game and the lab both say."""
