"""The panels. Each has `show(exchange, **args)`, and is opened by `opens("its-name", **args)`."""
