"""`python -m benchmarks` measures the box beside its references. docs/measurements.md gives the method."""
