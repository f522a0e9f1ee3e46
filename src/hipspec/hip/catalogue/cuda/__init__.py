"""Maps the catalogue onto cuda-bindings' declarations: `python -m hipspec.hip.catalogue.cuda`."""
