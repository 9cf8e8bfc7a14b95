"""Training the coach."""
