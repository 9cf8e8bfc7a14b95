"""Python imports this by itself, before Pyodide's own modules. It makes their imports cheap."""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec  # importlib itself is in the library

import _zstd

TYPE_CHECKING = False  # and so are typing and types
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any

# Imported by asyncio, Pyodide or micropip, and of no use in installing one wheel from memory.
UNUSED = {
    *("asyncio.base_events", "asyncio.graph", "asyncio.locks", "asyncio.protocols"),
    *("asyncio.queues", "asyncio.streams", "asyncio.subprocess"),
    *("asyncio.taskgroups", "asyncio.threads", "asyncio.timeouts", "asyncio.transports"),
    *("asyncio.unix_events", "concurrent.futures", "signal", "socket", "subprocess"),
    *("bz2", "compression.zstd", "lzma", "tarfile"),
    *("micropip._mock_package", "micropip._vendored.mousebender.simple", "micropip.freeze"),
    "micropip._vendored.packaging.src.packaging._manylinux",
    "micropip._vendored.packaging.src.packaging._musllinux",
    "pyodide.http",
}


def unpacked(data: bytes) -> "Any":
    """Decompress and unmarshal a dict that the build has packed."""
    return marshal.loads(_zstd.ZstdDecompressor().decompress(data))


class Library:
    """An importer that takes bytecode from a dict. zipimport would unmarshal each module twice."""

    modules: dict[str, tuple[bool, bytes]] = unpacked(
        __loader__.get_data("modules.marshal")  # type: ignore[name-defined]
    )
    """For each name: whether it is a package, and its code."""

    @classmethod
    def find_spec(cls, name: str, *_: object) -> ModuleSpec | None:
        if name not in cls.modules:
            return None
        return ModuleSpec(name, cls, is_package=cls.modules[name][0])  # type: ignore[arg-type]

    @staticmethod
    def create_module(_spec: ModuleSpec) -> None:
        return None

    @classmethod
    def exec_module(cls, module: "ModuleType") -> None:
        exec(cls.get_code(module.__name__), vars(module))

    @classmethod
    def get_code(cls, name: str) -> "CodeType":
        code: CodeType = marshal.loads(cls.modules[name][1])
        return code


class LeftOut:
    """The value of every name in a module that `StandIns` has replaced."""

    def __init__(self, *_: object, **__: object) -> None:
        raise RuntimeError("this is part of a module that sitecustomize.py leaves out")


class StandIns:
    """An importer that gives an empty module for each name in `UNUSED`, until it is withdrawn."""

    @classmethod
    def find_spec(cls, name: str, *_: object) -> ModuleSpec | None:
        if name not in UNUSED:
            return None
        return ModuleSpec(name, cls)  # type: ignore[arg-type]

    @staticmethod
    def create_module(_spec: ModuleSpec) -> None:
        return None

    @staticmethod
    def exec_module(module: "ModuleType") -> None:
        def attribute(name: str) -> object:
            if name.startswith("__"):
                raise AttributeError(name)
            if name == "_DefaultEventLoopPolicy":  # the base of Pyodide's own policy
                return sys.modules["asyncio.events"]._BaseDefaultEventLoopPolicy
            return LeftOut

        vars(module).update(__all__=(), __getattr__=attribute)

    @classmethod
    def withdraw(cls) -> None:
        """Remove the stand-ins, so that a later import of an unused module gets the real one."""
        sys.meta_path.remove(cls)
        for name in UNUSED:
            sys.modules.pop(name, None)
            parent, _, child = name.rpartition(".")
            if parent in sys.modules:
                vars(sys.modules[parent]).pop(child, None)


gc.disable()  # until boot.py has imported the engine: nearly all that is made by then is kept
# After the finders of built-in and frozen modules, and before the one that searches sys.path.
sys.meta_path[-1:-1] = [StandIns, Library]
