"""Build steps that run inside Pyodide, because bytecode belongs to one version of Python."""
