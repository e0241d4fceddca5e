"""Benchmarks. Each is a ratio to a baseline from the same run; docs/speed.md has the figures."""
