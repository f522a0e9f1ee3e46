"""HIP's API on an NVIDIA GPU, through cuda-bindings."""
