"""Reads ELF files and their symbols where pyelftools would take too long to import."""

import ctypes


def demangled(symbol: str) -> str:
    """Gives the declaration in C++, or the symbol itself if it is not mangled."""
    demangle = ctypes.CDLL("libstdc++.so.6")["__cxa_demangle"]  # HIP needs that library too
    demangle.restype = ctypes.c_char_p
    declaration = demangle(symbol.encode(), None, None, None) if symbol.startswith("_Z") else None
    return declaration.decode() if declaration else symbol
