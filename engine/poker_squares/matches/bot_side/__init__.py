"""What runs in the same Python as a bot. A bot can change all of it, so none of it is trusted."""
