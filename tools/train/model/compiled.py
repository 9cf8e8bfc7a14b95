"""The coach's own feature functions, compiled, so that training and play cannot disagree."""

from collections.abc import Callable
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any, TypeVar, cast

import numpy as np
from numba import extending, njit, types

from poker_squares.coach.network import features, spare_features
from poker_squares.coach.network import line_range as line_range_module
from poker_squares.coach.network.win import full_features, head_features

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """Compile without reference counts, which cost more than the work.

    The function cannot allocate, and must not return an array: its caller would free it.
    """
    options: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "forceinline": True}
    return cast(F, njit(**options)(function))


def compiled_apart(function: F) -> F:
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


def _compile_all(module: ModuleType, **imported: object) -> SimpleNamespace:
    names = vars(module) | imported
    for name, value in names.items():
        if isinstance(value, tuple):
            names[name] = np.array(value)
        elif isinstance(value, FunctionType) and value.__module__ == module.__name__:
            names[name] = compiled(FunctionType(value.__code__, names))
    return SimpleNamespace(**names)


_features, _lines, _win = map(_compile_all, (features, line_range_module, full_features))
_spares = _compile_all(spare_features, ranks_of=_features.ranks_of)
_head = _compile_all(head_features, half_octaves=_features.half_octaves)
cell_row = _features.cell_row
hand_index = _features.hand_index
kind_turn_row = _features.kind_turn_row
mix_row = _features.mix_row
outlook = _features.outlook
overlap_row = _features.overlap_row
rival_rows = _features.rival_rows
stock_row = _features.stock_row
line_range = _lines.line_range
prospects = _lines.prospects
stage = _win.stage
mark_rows = _win.mark_rows
gain_factors = _head.gain_factors
gap_rows = _head.gap_rows
grid_rows = _head.grid_rows
hand_row = _head.hand_row
rules_rows = _head.rules_rows
lead_factor = _head.lead_factor
head_stage = _head.stage
reserve_line_rows = _spares.reserve_line_rows
spare_base_rows = _spares.spare_base_rows
spare_grid_rows = _spares.spare_grid_rows
spare_line_rows = _spares.spare_line_rows
