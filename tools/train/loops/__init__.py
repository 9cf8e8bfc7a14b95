"""The training loops: starting weights, step sizes, progress and checkpoints."""
