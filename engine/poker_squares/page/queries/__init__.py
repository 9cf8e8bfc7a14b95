"""Tasks that read storage for a panel, and give it plain values to draw."""
