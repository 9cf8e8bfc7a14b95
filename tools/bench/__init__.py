"""Benchmarks. Each module is run by `python3 build.py bench NAME`."""
