"""Speed and memory against their targets. docs/benchmarks.md gives the method and the figures."""
