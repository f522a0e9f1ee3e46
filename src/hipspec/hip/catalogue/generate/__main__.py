"""Rewrites the catalogue's JSON files."""

from hipspec.hip.catalogue.generate.hip import files

for path, text in files().items():
    path.write_text(text)
