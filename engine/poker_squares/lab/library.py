"""The part of Python's standard library that the build puts in the lab."""

STANDARD_LIBRARY = (
    *("abc", "argparse", "array", "base64", "bisect", "cmath", "collections", "contextlib"),
    *("copy", "csv", "dataclasses", "datetime", "decimal", "enum", "fractions", "functools"),
    *("graphlib", "gzip", "hashlib", "heapq", "io", "itertools", "json", "logging", "math"),
    *("numbers", "operator", "os", "pathlib", "pickle", "pprint", "queue", "random", "re"),
    *("secrets", "statistics", "string", "struct", "sys", "textwrap", "time", "timeit"),
    *("traceback", "types", "typing", "warnings", "weakref", "zlib"),
)
