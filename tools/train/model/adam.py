"""The Adam optimiser, with a little weight decay."""

from tools.train.model.compiled import compiled
from tools.train.model.lanes import Matrix, broadcast, load, sqrt, store
from tools.train.model.points import Network

_DECAY = 0.01


@compiled
def adam(net: Network, rate: float, epsilon: float, mean: Matrix, square: Matrix) -> None:
    for row in range(1, len(net.weights)):
        adam_row(net.weights, net.gradients, row, rate, epsilon, mean, square)


@compiled
def adam_row(
    weights: Matrix,
    gradients: Matrix,
    row: int,
    rate: float,
    epsilon: float,
    mean: Matrix,
    square: Matrix,
) -> None:
    gradient = load(gradients, row) + broadcast(1e-12)  # denormal numbers are slow
    first = load(mean, row) * broadcast(0.9) + gradient * broadcast(0.1)
    second = load(square, row) * broadcast(0.998) + gradient * gradient * broadcast(0.002)
    move = first / (sqrt(second) + broadcast(epsilon))
    store(weights, row, load(weights, row) * broadcast(1 - rate * _DECAY) - move * broadcast(rate))
    store(mean, row, first)
    store(square, row, second)
    store(gradients, row, broadcast(0))
