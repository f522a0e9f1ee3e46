"""Runs a program that was built as a shared library, since the virtual GPU lives in a Python process."""

import ctypes
import os
import sys

import hipspec

library, entry, program_path = sys.argv[1:]
hipspec.use_virtual_gpu(rocm=os.environ["HIPSPEC_TEST_ROCM"])
os._exit(ctypes.CDLL(library)[entry](1, (ctypes.c_char_p * 2)(program_path.encode())))
