"""A row of weights as one SIMD value in Numba, which does not vectorise such short loops well."""

# Numba's extension interface and llvmlite are not annotated.
# mypy: disable-error-code="import-untyped, no-untyped-call, untyped-decorator"

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

from poker_squares.coach.network.features import LANES
from tools.train.model.compiled import intrinsic

Matrix = NDArray[np.float32]

_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_INDEX = ir.IntType(32)
_ZEROS = ir.Constant(_VECTOR, None)


def zero_rows(rows: int) -> Matrix:
    """Rows of zeros, each aligned with the processor's cache lines."""
    spare = np.zeros(rows * LANES + 16, np.float32)
    start = -spare.ctypes.data % 64 // 4
    return spare[start : start + rows * LANES].reshape(rows, LANES)


class _Lanes(types.Type):
    pass


_LANES = _Lanes("Lanes")


@register_model(_Lanes)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


def _address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    row = context.cast(builder, values[1], signature.args[1], types.intp)
    start = builder.gep(data, [builder.mul(row, row.type(LANES))])
    return builder.bitcast(start, _VECTOR.as_pointer())


def _shuffle(builder: Any, vector: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(
        vector, vector, ir.Constant(ir.VectorType(_INDEX, len(order)), order)
    )


@intrinsic
def load(_: Any, rows: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, signature, values), align=4, typ=_VECTOR)

    return _LANES(rows, row), emit


@intrinsic
def store(_: Any, rows: Any, row: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, signature, values), align=4)

    return types.void(rows, row, lanes), emit


@intrinsic
def add(_: Any, rows: Any, row: Any, lanes: Any) -> Any:
    """Add the lanes to one row of a matrix, in place."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        address = _address(context, builder, signature, values)
        before = builder.load(address, align=4, typ=_VECTOR)
        builder.store(builder.fadd(before, values[2]), address, align=4)

    return types.void(rows, row, lanes), emit


@intrinsic
def broadcast(_: Any, number: Any) -> Any:
    """The number in every lane."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        single = context.cast(builder, values[0], signature.args[0], types.float32)
        return _shuffle(builder, builder.insert_element(_ZEROS, single, _INDEX(0)), [0] * LANES)

    return _LANES(number), emit


@intrinsic
def where_positive(_: Any, test: Any, lanes: Any) -> Any:
    """The lanes in which `test` is above zero, and zero in the others."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", values[0], _ZEROS), values[1], _ZEROS)

    return _LANES(test, lanes), emit


@intrinsic
def sqrt(_: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kind = ir.FunctionType(_VECTOR, [_VECTOR])
        name = f"llvm.sqrt.v{LANES}f32"
        return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), values)

    return _LANES(lanes), emit


@intrinsic
def total(_: Any, lanes: Any) -> Any:
    """The sum of the lanes, in an order that does not depend on the processor."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        vector, width = values[0], LANES
        while width := width // 2:
            halves = (_shuffle(builder, vector, [*range(at, at + width)]) for at in (0, width))
            vector = builder.fadd(*halves)
        return builder.extract_element(vector, _INDEX(0))

    return types.float32(lanes), emit


def _define(operation: Callable[[Any, Any], Any], instruction: str) -> None:
    @type_callable(operation)
    def typed(_: Any) -> Any:
        return lambda left, right: _LANES if left == right == _LANES else None

    @lower_builtin(operation, _Lanes, _Lanes)
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return getattr(builder, instruction)(*values)


_define(operator.add, "fadd")
_define(operator.iadd, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
_define(operator.truediv, "fdiv")
