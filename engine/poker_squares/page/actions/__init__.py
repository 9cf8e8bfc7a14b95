"""What the player can do. Each action changes the state, and leaves the drawing to `views`."""
