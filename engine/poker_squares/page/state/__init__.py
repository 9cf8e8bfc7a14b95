"""What one tab holds in memory between requests."""
