"""The engine as the build ships it: files, and bytecode beside them."""

import io
import os
import site
from types import ModuleType

from sitecustomize import Library


class Engine(Library):
    """An importer for the engine's modules, from the bytecode that is shipped beside the wheel."""

    @classmethod
    def exec_module(cls, module: ModuleType) -> None:
        code = cls.get_code(module.__name__)
        module.__file__ = code.co_filename  # beside which their data lies
        exec(code, vars(module))


def write_files(shipped: dict[str, bytes]) -> list[str]:
    """Put files among the installed packages, and return their paths."""
    packages = site.getsitepackages()[0]
    files = {f"{packages}/{name}": data for name, data in shipped.items()}
    for folder in set(map(os.path.dirname, files)):
        os.makedirs(folder, exist_ok=True)
    for path, data in files.items():
        with io.FileIO(path, "w") as file:
            file.write(data)
    return [*files]
