"""How the kernels are compiled, and the few machine operations that they need."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit, types
from numba.core import cgutils
from numba.core.caching import FunctionCache
from numba.core.typeinfer import register_dispatcher
from numba.extending import intrinsic
from numpy.typing import NDArray

from coach.solver.warmup import SOURCE_HASH

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Reals = NDArray[np.float64]
Function = TypeVar("Function", bound=Callable[..., Any])

# The kernels allocate nothing, so they need no reference counts. Each wrapper left out shortens the first start.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "fastmath": True, "no_cfunc_wrapper": True}


class _OptionalCache(FunctionCache):  # type: ignore[misc]
    """Machine code that cannot be read or written, as on a full disk, is only compiled again."""

    def load_overload(self, *arguments: Any) -> Any:
        with suppress(OSError):
            return super().load_overload(*arguments)

    def save_overload(self, *arguments: Any) -> None:
        with suppress(OSError):
            super().save_overload(*arguments)


def _cache_for(function: Callable[..., Any]) -> _OptionalCache | None:
    """None if numba finds no folder that it may write to. Its own `cache=True` raises then."""
    try:
        return _OptionalCache(function)
    except RuntimeError:
        return None


def has_cache() -> bool:
    """Whether machine code can be kept on disk."""
    return _cache_for(has_cache) is not None


def _kept_on_disk(function: Callable[..., Any], **options: bool) -> Any:
    # Numba notices a change only in a function's own file. The name of its cache must cover the files that it calls.
    function.__qualname__ = f"v{SOURCE_HASH:x}.{function.__name__}"
    kernel = njit(**options, **_OPTIONS)(function)
    kernel._cache = _cache_for(function) or kernel._cache
    return kernel


def entry_point(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL, and its machine code is kept on disk."""
    return cast(Function, _kept_on_disk(function))


def inlined(function: Function) -> Function:
    """Compile a small function into the compiled code that calls it. Python must not call it."""
    return cast(Function, njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def subroutine(function: Function) -> Function:
    """Compile a large function once, for all the compiled code that calls it. Python must not call it."""
    return cast(Function, njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def recursive(signature: str) -> Callable[[Function], Function]:
    """Compile a function that calls itself. With a single signature, each call finds the same machine code."""

    def compile_now(function: Function) -> Function:
        kernel = _kept_on_disk(function, no_cpython_wrapper=True)
        with register_dispatcher(kernel):
            kernel.compile(signature)
        kernel.disable_compile()
        return cast(Function, kernel)

    return compile_now


def _operation(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(_context: Any, _mask: Any) -> Any:
        return types.int64(types.int64), lambda _context, builder, _signature, values: emit(builder, values[0])

    return cast(Callable[[int], int], intrinsic(typed))


def _pointer(_context: Any, array: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return context.make_array(array)(context, builder, values[0]).data

    return types.CPointer(array.dtype)(array), emit


# Widens a byte, and stops a constant from compiling its own copy of the function that it is passed to.
as_int64 = _operation(lambda _builder, number: number)
bit_count = _operation(lambda builder, mask: builder.ctpop(mask))
lowest_bit = _operation(lambda builder, mask: builder.cttz(mask, cgutils.false_bit))
bit_length = _operation(lambda builder, mask: builder.sub(mask.type(64), builder.ctlz(mask, cgutils.false_bit)))
# An array travels as seven arguments and a pointer as one, which counts in a function called millions of times.
pointer = cast(Callable[[NDArray[Any]], NDArray[Any]], intrinsic(_pointer))
