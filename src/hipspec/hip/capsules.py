"""Finds the C functions that a Cython module exports, which is how both vendors' bindings offer their C layer."""

import ctypes
from types import ModuleType

_name = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)(("PyCapsule_GetName", ctypes.pythonapi))
_pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


def address(module: ModuleType, function: str) -> int:
    """Raises `KeyError` for a function that the module lacks."""
    capsule = module.__pyx_capi__[function]
    return int(_pointer(capsule, _name(capsule)))
