"""The table: the main screen, on which the game in hand is played."""
