"""Rewrites the catalogue's JSON files."""

from hipspec.catalogue.generate.hip import files

for path, text in files().items():
    path.write_text(text)
