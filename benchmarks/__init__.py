"""Sandlot measured beside its peers. Run `python -m benchmarks [names]` in the checkout."""
