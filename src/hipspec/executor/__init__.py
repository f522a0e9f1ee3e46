"""Runs one scenario in one process: its steps, names, buffers, kernels and teardown."""
