"""Players, solvers and drivers that several benchmarks share."""
