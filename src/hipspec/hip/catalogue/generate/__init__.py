"""Makes the catalogue's JSON files from hip-python's declarations: `python -m hipspec.hip.catalogue.generate`."""
