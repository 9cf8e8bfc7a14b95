"""What does not ship: build steps, checks, benchmarks and the coach's trainer."""
