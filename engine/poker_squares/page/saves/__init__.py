"""The player's games in the browser's storage: saving, finding and summing them up."""
