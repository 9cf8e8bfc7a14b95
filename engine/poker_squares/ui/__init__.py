"""What the game's page and the lab share: one way to keep, to undo and to tell."""
