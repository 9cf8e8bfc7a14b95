"""The training loops: starting weights, learning rates, progress and checkpoints."""
