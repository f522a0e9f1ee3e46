"""Run HIP API tests written in YAML on a real runtime."""
