"""Benchmarks: `python -m bench.server` and `python -m bench.pages`."""
