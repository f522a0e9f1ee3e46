"""The shapes of arguments. Each gives a piece of the JSON Schema, and reads a node which that piece has accepted."""
