"""The coach's own feature functions, compiled, so that training and play cannot disagree."""

from collections.abc import Callable
from types import FunctionType, SimpleNamespace
from typing import Any, TypeVar, cast

import numpy as np
from numba import extending, njit, types

from poker_squares.coach import features as _features

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """Compile without reference counts, which cost more than the work. It cannot allocate."""
    options: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "forceinline": True}
    return cast(F, njit(**options)(function))


def entry_point(function: F) -> F:
    """Compile a function that Python calls, and that may allocate."""
    return cast(F, njit()(function))


def intrinsic(function: Callable[..., Any]) -> Callable[..., Any]:
    """Define an operation by the LLVM code that it emits."""
    return cast(Callable[..., Any], extending.intrinsic(function))


@intrinsic
def _count_bits(_: Any, number: Any) -> Any:
    return number(number), lambda context, builder, signature, values: builder.ctpop(*values)


@extending.overload_method(types.Integer, "bit_count", strict=False)  # type: ignore[call-arg]
def _bit_count(number: Any) -> Any:
    return lambda number: _count_bits(number)


def _compile_features() -> SimpleNamespace:
    names = dict(vars(_features))
    for name, value in names.items():
        if isinstance(value, tuple):
            names[name] = np.array(value)
        elif isinstance(value, FunctionType) and value.__module__ == _features.__name__:
            names[name] = compiled(FunctionType(value.__code__, names))
    return SimpleNamespace(**names)


_compiled = _compile_features()
cell_row = _compiled.cell_row
hand_index = _compiled.hand_index
kind_turn_row = _compiled.kind_turn_row
mix_row = _compiled.mix_row
outlook = _compiled.outlook
overlap_row = _compiled.overlap_row
rival_rows = _compiled.rival_rows
stock_row = _compiled.stock_row
