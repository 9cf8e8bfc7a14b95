"""The Adam optimiser, with a little weight decay."""

from tools.train.model.compiled import compiled
from tools.train.model.lanes import Matrix, load, root, spread, store
from tools.train.model.points import Network

_DECAY = 0.01


@compiled
def adam(net: Network, step: float, floor: float, mean: Matrix, square: Matrix) -> None:
    for row in range(1, len(net.weights)):
        adam_row(net.weights, net.gradients, row, step, floor, mean, square)


@compiled
def adam_row(
    weights: Matrix,
    gradients: Matrix,
    row: int,
    step: float,
    floor: float,
    mean: Matrix,
    square: Matrix,
) -> None:
    gradient = load(gradients, row) + spread(1e-12)  # denormal numbers are slow
    first = load(mean, row) * spread(0.9) + gradient * spread(0.1)
    second = load(square, row) * spread(0.998) + gradient * gradient * spread(0.002)
    move = first / (root(second) + spread(floor))
    store(weights, row, load(weights, row) * spread(1 - step * _DECAY) - move * spread(step))
    store(mean, row, first)
    store(square, row, second)
    store(gradients, row, spread(0))
