"""The stand-in for libhsa-runtime64: what AMD's HIP runtime asks of the layer below it.

Each module serves one part of the HSA API. A method named `hsa_*` is the C function of that name.
"""
