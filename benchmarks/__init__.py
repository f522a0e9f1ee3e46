"""Times hipspec as users call it. `make bench` runs it, and docs/speed.md has the figures."""
