"""The coach's own feature functions, compiled, so that training and play cannot disagree."""

from collections.abc import Callable
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any, TypeVar, cast

import numpy as np
from numba import extending, njit, types

from poker_squares.coach.network import features, spare_features, win_features

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """Compile without reference counts, which cost more than the work. It cannot allocate."""
    options: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "forceinline": True}
    return cast(F, njit(**options)(function))


def called(function: F) -> F:
    """Compile a large function without inlining it, which is much sooner. It cannot allocate."""
    options: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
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


def _compile_all(module: ModuleType) -> SimpleNamespace:
    names = dict(vars(module))
    for name, value in names.items():
        if isinstance(value, tuple):
            names[name] = np.array(value)
        elif isinstance(value, FunctionType) and value.__module__ == module.__name__:
            names[name] = compiled(FunctionType(value.__code__, names))
    return SimpleNamespace(**names)


_features, _shortfall, _spares = map(_compile_all, (features, win_features, spare_features))
cell_row = _features.cell_row
hand_index = _features.hand_index
kind_turn_row = _features.kind_turn_row
mix_row = _features.mix_row
outlook = _features.outlook
overlap_row = _features.overlap_row
rival_rows = _features.rival_rows
stock_row = _features.stock_row
bounds = _shortfall.bounds
stage = _shortfall.stage
mark_rows = _shortfall.mark_rows
spare_base_rows = _spares.spare_base_rows
spare_grid_rows = _spares.spare_grid_rows
spare_line_rows = _spares.spare_line_rows
