"""The games that a network plays against the deck, and the targets that it learns from them."""
