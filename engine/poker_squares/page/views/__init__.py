"""What is on the screen, as trees of elements. Drawing reads the state, and never storage."""
