"""Static registration, on the virtual GPU. The runtime is loaded in a child process, which runs this file."""

import ctypes
import sys

import pytest

SOURCE = """
__device__ int total = 100;
template <int Factor> __global__ void add(int amount) { atomicAdd(&total, Factor * amount); }
"""


class Dim3(ctypes.Structure):
    _fields_ = (("x", ctypes.c_uint), ("y", ctypes.c_uint), ("z", ctypes.c_uint))


def register_use_and_unregister(rocm):
    from hipspec.hip import compiler, runtimes
    from hipspec.hip.compiler.static import HipRegistration

    installation = runtimes.locate(rocm)
    runtimes.load(installation, virtual_arch="gfx1030")
    hip = ctypes.CDLL(str(installation.library("amdhip64")))
    request = compiler.Request((compiler.Source("add.hip", SOURCE),), ("add<2>",), ("total",))
    binary = compiler.build(request, compiler.Hiprtc(installation, "gfx1030"))
    assert hip.hipInit(0) == 0

    result, size = ctypes.c_int(), ctypes.c_size_t
    for _ in range(3):
        registration = HipRegistration(binary, installation, "gfx1030")
        stub, symbol = ctypes.c_void_p(registration.stub("add<2>")), ctypes.c_void_p(registration.symbol("total"))
        for device in (0, 1):
            assert hip.hipSetDevice(device) == 0
            assert hip.hipOccupancyMaxActiveBlocksPerMultiprocessor(ctypes.byref(result), stub, 64, size(0)) == 0
            assert result.value > 0
            amount = ctypes.c_int(device + 1)
            arguments = (ctypes.c_void_p * 1)(ctypes.addressof(amount))
            assert hip.hipLaunchKernel(stub, Dim3(1, 1, 1), Dim3(4, 1, 1), arguments, size(0), None) == 0
            assert hip.hipMemcpyFromSymbol(ctypes.byref(result), symbol, size(4), size(0), 2) == 0
            print(result.value)
        registration.unregister()
        registration.unregister()
        assert hip.hipOccupancyMaxActiveBlocksPerMultiprocessor(ctypes.byref(result), stub, 64, size(0)) != 0
        assert hip.hipMemcpyFromSymbol(ctypes.byref(result), symbol, size(4), size(0), 2) != 0


@pytest.mark.parametrize("rocm", ["7.2.4", "6.3.3"])
def test_each_registration_and_device_has_fresh_variables(run_python, rocm):
    done = run_python(__file__, rocm, rocm=rocm, timeout=120)
    assert done.stdout.split() == ["108", "116"] * 3, done.stderr


if __name__ == "__main__":
    register_use_and_unregister(sys.argv[1])
