"""What the timed cases do, written with hip-python alone: `virtual.py WORK [COUNT]`."""

import ctypes
import sys
import time

import hipspec

hipspec.use_virtual_gpu()

from hip import hip  # noqa: E402


def ok(answer):
    code, *results = answer
    assert code == hip.hipError_t.hipSuccess, code
    return results[0] if results else None


def after(node):
    return (ctypes.c_void_p * 1)(int(node)), 1


def stream():
    ok(hip.hipStreamCreate())


def small_graphs(count):
    import numpy as np

    kinds = hip.hipMemcpyKind
    for _ in range(count):
        buffers = [ok(hip.hipMalloc(1024)) for _ in range(2)]
        for buffer in buffers:
            ok(hip.hipMemcpy(buffer, np.full(1024, 0xD0, np.uint8), 1024, kinds.hipMemcpyHostToDevice))
            ok(hip.hipStreamSynchronize(None))
        first, second = buffers
        result = np.full(256, -1, np.int32)
        graph = ok(hip.hipGraphCreate(0))
        fill = hip.hipMemsetParams(dst=first, value=7, elementSize=4, width=256, height=1)
        node = ok(hip.hipGraphAddEmptyNode(graph, None, 0))
        node = ok(hip.hipGraphAddMemsetNode(graph, *after(node), fill))
        node = ok(hip.hipGraphAddMemcpyNode1D(graph, *after(node), second, first, 1024, kinds.hipMemcpyDeviceToDevice))
        ok(hip.hipGraphAddMemcpyNode1D(graph, *after(node), result, second, 1024, kinds.hipMemcpyDeviceToHost))
        executable = ok(hip.hipGraphInstantiateWithFlags(graph, 0))
        ok(hip.hipGraphLaunch(executable, None))
        ok(hip.hipStreamSynchronize(None))
        ok(hip.hipGraphExecDestroy(executable))
        assert (result == 7).all()
        ok(hip.hipDeviceSynchronize())
        ok(hip.hipGraphDestroy(graph))
        for buffer in buffers:
            ok(hip.hipFree(buffer))


def large_checks(count):
    import numpy as np

    wanted = np.full(2**26, 0, np.int32)
    data = ok(hip.hipMalloc(wanted.nbytes))
    ok(hip.hipMemset(data, 0, wanted.nbytes))
    for _ in range(count):
        copy = np.empty_like(wanted)
        ok(hip.hipMemcpy(copy, data, copy.nbytes, hip.hipMemcpyKind.hipMemcpyDeviceToHost))
        assert np.array_equal(copy, wanted)
        del copy


def chain(count):
    started = time.perf_counter()
    graph = ok(hip.hipGraphCreate(0))
    node = ok(hip.hipGraphAddEmptyNode(graph, None, 0))
    for _ in range(count - 1):
        node = ok(hip.hipGraphAddEmptyNode(graph, *after(node)))
    ok(hip.hipGraphDestroy(graph))
    with open("seconds", "w") as file:
        print(time.perf_counter() - started, file=file)


globals()[sys.argv[1]](*map(int, sys.argv[2:]))
