"""What is being worked out between clicks."""
