"""Pieces that the table and the panels share, such as a board, a card or a chart."""
