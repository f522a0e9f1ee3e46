"""hiprtc's functions on NVRTC, whose result codes have the same numbers."""

import ctypes
from collections.abc import Callable

_SAME = "AddNameExpression CompileProgram CreateProgram DestroyProgram GetErrorString GetLoweredName GetProgramLog "
_SAME += "GetProgramLogSize Version"
# The code is machine code, as AMD's is. A driver refuses the PTX of a newer NVRTC.
FUNCTIONS = {f"hiprtc{name}": f"nvrtc{name}" for name in _SAME.split()}
FUNCTIONS |= {"hiprtcGetCode": "nvrtcGetCUBIN", "hiprtcGetCodeSize": "nvrtcGetCUBINSize"}


def compile_for(arch: str, call: Callable[..., int], program: int, count: int, options: int) -> int:
    """Compiles for the device in hand unless an option names another, as hiprtc does."""
    given = list(filter(None, (ctypes.c_char_p * count).from_address(options)[:])) if options and count > 0 else []
    if len(given) != count or any(each.startswith((b"-arch", b"--gpu-arch")) for each in given):
        return call(program, count, options)
    extended = (ctypes.c_char_p * (count + 1))(*given, f"-arch={arch}".encode())
    return call(program, count + 1, ctypes.addressof(extended))
