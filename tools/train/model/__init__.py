"""The coach's networks in floating point, with their gradients, compiled by Numba."""
