"""Trains the coach's networks by self-play, on a CPU. docs/coach.md gives the method."""
