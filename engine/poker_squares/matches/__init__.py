"""Programs that play: what a bot is shown, the built-in bots, and the arena."""
