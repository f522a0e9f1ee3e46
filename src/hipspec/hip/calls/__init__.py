"""The one call layer: every HIP call of every op, on every target, is made here from the catalogue's signature."""
