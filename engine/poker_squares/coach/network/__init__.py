"""The neural networks that value a position, with their inputs and their files of weights."""
