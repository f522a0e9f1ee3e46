"""What ops work with while a scenario runs: its names, buffers, kernels and callbacks."""
