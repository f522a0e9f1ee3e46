"""Maps the catalogue onto cuda-bindings' declarations: `python -m hipspec.backends.nvidia.generate`."""
