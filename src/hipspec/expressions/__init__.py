"""A side-effect-free subset of Python over numpy."""
