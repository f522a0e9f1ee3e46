"""HIP programs for test_hsa.py. Run as a script, it runs those that are named, in one process on the virtual GPU."""

import ctypes
import functools
import itertools
import os
import struct
import sys
import threading
import time
import traceback

import hipspec
from hipspec.hip import compiler, runtimes
from hipspec.hip.runtimes.loading import c_function

NOT_READY, OUT_OF_MEMORY = 600, 2
NON_BLOCKING, ANY_DIRECTION, ANY_ORDER = 1, 4, 1
SEEDS = range(20)

SOURCE = r"""
#include <hip/hip_runtime.h>
#include <hip/hip_cooperative_groups.h>
#include <cassert>
extern "C" {
__device__ int counter = 5;
__global__ void put(int* to, int value) { to[threadIdx.x] = value + threadIdx.x; }
__global__ void move(int* to, const int* from) { to[threadIdx.x] = from[threadIdx.x]; }
__global__ void put_byte(char* to, int index) { to[index] = 1; }
__global__ void put_indirectly(int** to) { **to = 1; }
__global__ void append(int* log, int entry) { log[atomicAdd(log, 1) + 1] = entry; }
__global__ void count(int* to) { *to = ++counter; }
__global__ void use_heap(int** to) { *to = (int*)malloc(16); (*to)[3] = 7; }
__global__ void say(int number) { printf("thread %d says %d\n", (int)threadIdx.x, number); }
__global__ void insist(int number) { assert(number == 42); }
__global__ void spin(volatile int* flag, int* to) { while (!*flag) {} *to = *flag; }
__global__ void delay(long ticks) { for (long start = wall_clock64(); wall_clock64() - start < ticks;) {} }
__global__ void reverse_blocks(int* scratch, int* to) {
    scratch[blockIdx.x] = 10 * blockIdx.x;
    cooperative_groups::this_grid().sync();
    to[blockIdx.x] = scratch[gridDim.x - 1 - blockIdx.x];
}
}
"""


def status(name, *arguments):
    words = [ctypes.c_uint64(each) if isinstance(each, int) else each for each in arguments]
    return c_function("cyhip", name)(*words)


def call(name, *arguments):
    assert (result := status(name, *arguments)) == 0, f"{name} returned {result}"


def make(name, *arguments, kind=ctypes.c_uint64):
    """Call a function whose first parameter is its result."""
    result = kind()
    call(name, ctypes.byref(result), *arguments)
    return result.value


@functools.cache
def module(device):
    request = compiler.Request((compiler.Source("programs.hip", SOURCE),))
    return make("hipModuleLoadData", compiler.build(request, compiler.Hiprtc(INSTALLATION, ARCH)).image)


def kernel(name, device=0):
    return make("hipModuleGetFunction", module(device), name.encode())


def pointers_to(arguments):
    words = (ctypes.c_uint64 * len(arguments))(*arguments)
    pointers = (ctypes.c_uint64 * len(arguments))(*(ctypes.addressof(words) + 8 * i for i in range(len(arguments))))
    pointers.words = words
    return pointers


def launch(name, stream, *arguments, threads=1, device=0):
    call("hipModuleLaunchKernel", kernel(name, device), 1, 1, 1, threads, 1, 1, 0, stream, pointers_to(arguments), 0)


def add_kernel_node(graph, after, name, *arguments):
    pointers = pointers_to(arguments)
    parameters = struct.pack("3IQQ3IQI4x", 1, 1, 1, 0, kernel(name), 1, 1, 1, ctypes.addressof(pointers), 0)
    return make("hipGraphAddKernelNode", graph, struct.pack(f"{len(after)}Q", *after), len(after), parameters)


def run_graph(graph, stream):
    executable = make("hipGraphInstantiate", graph, 0, 0, 0)
    call("hipGraphLaunch", executable, stream)
    call("hipStreamSynchronize", stream)
    call("hipGraphExecDestroy", executable)
    call("hipGraphDestroy", graph)


def new_stream():
    return make("hipStreamCreateWithFlags", NON_BLOCKING)


def upload(contents):
    address = make("hipMalloc", len(contents))
    call("hipMemcpy", address, contents, len(contents), ANY_DIRECTION)
    return address


def download(address, size):
    contents = ctypes.create_string_buffer(size)
    call("hipMemcpy", contents, address, size, ANY_DIRECTION)
    return contents.raw


def ints(address, count=1):
    return list(struct.unpack(f"{count}i", download(address, 4 * count)))


def pinned_int():
    address = make("hipHostMalloc", 4, 0)
    cell = ctypes.c_int.from_address(address)
    cell.value = 0
    return address, cell


def noise(size):
    return bytes((i * 7 + i // 251) % 256 for i in range(size))


def outcomes_by_seed(program):
    outcomes = []
    for seed in SEEDS:
        GPU.reseed(seed)
        outcomes.append(program())
        call("hipDeviceSynchronize")
    return outcomes


def with_and_without_short_cuts(program):
    @functools.wraps(program)
    def both():
        for GPU.takes_short_cuts in (False, True):
            program()

    return both


def works_properties_are_the_cards():
    assert make("hipGetDeviceCount", kind=ctypes.c_int) == 2
    warp_size_attribute = 87
    assert make("hipDeviceGetAttribute", warp_size_attribute, 1, kind=ctypes.c_int) == (64 if "gfx9" in ARCH else 32)
    assert status("hipMalloc", ctypes.byref(ctypes.c_uint64()), 1 << 40) == OUT_OF_MEMORY
    assert download(make("hipMalloc", 8), 8) != bytes(8), "fresh memory must not look as if it had been cleared"


@with_and_without_short_cuts
def works_fills_of_odd_sizes_and_offsets():
    start = noise(5000)
    for (name, width), offset, count in itertools.product(
        [("hipMemsetD8", 1), ("hipMemsetD16", 2), ("hipMemsetD32", 4)], [0, 1, 7], [1, 17, 1031]
    ):
        buffer, expected = upload(start), bytearray(start)
        pattern = bytes([0x12, 0x34, 0x56, 0x78][:width])
        call(name, buffer + offset * width, int.from_bytes(pattern, "little"), count)
        expected[offset * width : (offset + count) * width] = pattern * count
        assert download(buffer, len(start)) == expected, (name, offset, count)
        call("hipFree", buffer)


@with_and_without_short_cuts
def works_copies_of_odd_sizes_and_offsets():
    contents = noise(20000)
    source = upload(contents)
    for (to, start), size in itertools.product([(0, 0), (16, 32), (1, 0), (3, 6)], [1, 3, 16, 255, 17001]):
        target = upload(bytes(to + size + 1))
        call("hipMemcpy", target + to, source + start, size, ANY_DIRECTION)
        assert download(target, to + size + 1) == bytes(to) + contents[start : start + size] + b"\0", (to, start, size)
        call("hipFree", target)


def works_pitched_fills_and_copies():
    for width, height, pitch, offset in [(1, 1, 1, 0), (5, 3, 7, 1), (16, 4, 32, 0), (12, 5, 20, 4), (259, 3, 261, 2)]:
        size, packed = offset + pitch * height, noise(width * height)

        def spread(rows, width=width, height=height, pitch=pitch, offset=offset):
            return bytes(offset) + b"".join(rows[y * width :][:width].ljust(pitch, b"\0") for y in range(height))

        for source in packed, upload(packed):
            target = upload(bytes(size))
            call("hipMemcpy2D", target + offset, pitch, source, width, width, height, ANY_DIRECTION)
            assert download(target, size) == spread(packed), (width, height, pitch)
        back = ctypes.create_string_buffer(len(packed))
        call("hipMemcpy2D", back, width, target + offset, pitch, width, height, ANY_DIRECTION)
        assert back.raw == packed
        call("hipMemset2D", target + offset, pitch, 9, width, height)
        assert download(target, size) == spread(b"\x09" * len(packed)), (width, height, pitch)


def works_copies_in_three_dimensions():
    pitch = ctypes.c_uint64()
    make("hipMallocPitch", ctypes.byref(pitch), 10, 4)
    assert pitch.value == 256
    target = make("hipMalloc", 256 * 4 * 3)
    contents, expected = noise(8 * 3 * 2), bytearray(256 * 12)
    for z, y in itertools.product(range(2), range(3)):
        start = ((z + 1) * 4 + y + 1) * 256 + 2
        expected[start : start + 7] = contents[(z * 3 + y) * 8 + 1 :][:7]
    host = ctypes.create_string_buffer(contents)
    for source in ctypes.addressof(host), upload(contents):
        call("hipMemset", target, 0, len(expected))
        sides = 0, 1, 0, 0, source, 8, 8, 3, 0, 2, 1, 1, target, 256, 10, 4
        call("hipMemcpy3D", struct.pack("20Q", *sides, 7, 3, 2, ANY_DIRECTION))
        assert download(target, len(expected)) == expected


def works_large_pageable_copies():
    contents = os.urandom((5 << 20) + 3)
    assert download(upload(contents), len(contents)) == contents


def works_module_variables():
    result = upload(bytes(4))
    address = make("hipModuleGetGlobal", ctypes.byref(ctypes.c_uint64()), module(0), b"counter")
    launch("count", 0, result)
    assert ints(result) == ints(address) == [6]


def works_malloc_in_a_kernel():
    pointer, result = upload(bytes(8)), upload(bytes(4))
    launch("use_heap", 0, pointer)
    launch("move", 0, result, int.from_bytes(download(pointer, 8), "little") + 12)
    assert ints(result) == [7]


def works_registered_memory():
    host = (ctypes.c_int * 3)()
    call("hipHostRegister", host, 12, 0)
    launch("put", 0, make("hipHostGetDevicePointer", host, 0), 7, threads=3)
    call("hipDeviceSynchronize")
    call("hipHostUnregister", host)
    assert list(host) == [7, 8, 9]


def works_managed_memory_keeps_its_advice():
    def attribute(which, offset, size):
        return make("hipMemRangeGetAttribute", 4, which, managed + offset, size, kind=ctypes.c_int)

    read_mostly, preferred_location, accessed_by, last_prefetch, nowhere = 1, 2, 3, 4, -2
    for _ in range(2):  # the second range is likely to have the addresses of the first
        managed = make("hipMallocManaged", 8192, 1)
        assert [attribute(which, 0, 8192) for which in range(1, 5)] == [0, nowhere, nowhere, nowhere]
        for advice in 1, 3, 5:
            call("hipMemAdvise", managed, 4096, advice, 1)
        call("hipMemPrefetchAsync", managed + 4096, 4096, 0, 0)
        launch("put", 0, managed + 4096, 3, threads=2)
        call("hipDeviceSynchronize")
        assert (ctypes.c_int * 2).from_address(managed + 4096)[:] == [3, 4]
        assert [attribute(which, 0, 4096) for which in (read_mostly, preferred_location, accessed_by)] == [1, 1, 1]
        assert [attribute(read_mostly, 0, 8192), attribute(last_prefetch, 4096, 4096)] == [0, 0]
        call("hipFree", managed)
    coherency_mode = 100
    call("hipMemRangeGetAttribute", ctypes.byref(ctypes.c_int()), 4, coherency_mode, make("hipMalloc", 4), 4)


def map_new_memory(address, size):
    physical = make("hipMemCreate", size, struct.pack("4i16x", 1, 0, 1, 0), 0)
    call("hipMemMap", address, size, 0, physical, 0)
    return physical


def works_virtual_memory_outlives_its_mapping():
    size, read_write = 2 << 20, struct.pack("3i", 1, 0, 3)
    first, second = (make("hipMemAddressReserve", size, 0, 0, 0) for _ in range(2))
    physical = map_new_memory(first, size)
    call("hipMemSetAccess", first, size, read_write, 1)
    launch("put", 0, first, 20, threads=2)
    call("hipDeviceSynchronize")
    call("hipMemUnmap", first, size)
    call("hipMemMap", second, size, 0, physical, 0)
    call("hipMemSetAccess", second, size, read_write, 1)
    assert ints(second, 2) == [20, 21]
    call("hipMemUnmap", second, size)
    call("hipMemRelease", physical)
    call("hipMemAddressFree", first, size)


def works_stream_ordered_allocation_also_in_graphs():
    def through_pool_memory(value):
        scratch = make("hipMallocAsync", 8, stream)
        launch("put", stream, scratch, value, threads=2)
        launch("move", stream, result, scratch, threads=2)
        call("hipFreeAsync", scratch, stream)

    stream, result, graph = new_stream(), upload(bytes(8)), ctypes.c_uint64()
    through_pool_memory(1)
    call("hipStreamSynchronize", stream)
    assert ints(result, 2) == [1, 2]
    call("hipStreamBeginCapture", stream, 0)
    through_pool_memory(5)
    call("hipStreamEndCapture", stream, ctypes.byref(graph))
    run_graph(graph, stream)
    assert ints(result, 2) == [5, 6]


def works_events_time_a_kernel():
    wall_clock_rate_attribute = 10017
    ticks_per_ms = make("hipDeviceGetAttribute", wall_clock_rate_attribute, 0, kind=ctypes.c_int)
    start, stop = make("hipEventCreate"), make("hipEventCreate")
    call("hipEventRecord", start, 0)
    launch("delay", 0, 20 * ticks_per_ms)
    call("hipEventRecord", stop, 0)
    call("hipEventSynchronize", stop)
    assert make("hipEventElapsedTime", start, stop, kind=ctypes.c_float) >= 19


def works_host_callbacks_keep_their_place():
    @ctypes.CFUNCTYPE(None, ctypes.c_void_p)
    def double(_):
        cell.value *= 2

    def program():
        launch("put", stream, address, 21)
        call("hipLaunchHostFunc", stream, double, 0)
        launch("move", stream, result, address)

    def directly():
        program()
        call("hipStreamSynchronize", stream)
        return ints(result)

    def as_graph():
        graph = ctypes.c_uint64()
        call("hipStreamBeginCapture", stream, 0)
        program()
        call("hipStreamEndCapture", stream, ctypes.byref(graph))
        run_graph(graph, stream)
        return ints(result)

    (address, cell), stream, result = pinned_int(), new_stream(), upload(bytes(4))
    assert [directly(), as_graph(), *outcomes_by_seed(directly)] == [[42]] * 22


def works_a_kernel_waits_for_the_host():
    for seed in None, 1:
        GPU.reseed(seed)
        (flag, flag_cell), (result, result_cell), stream = pinned_int(), pinned_int(), new_stream()
        launch("spin", stream, flag, result)
        assert all(status("hipStreamQuery", stream) == NOT_READY for _ in range(30))
        flag_cell.value = 9
        while result_cell.value != 9:  # no HIP call tells the device to go on
            time.sleep(0.001)


def works_a_kernel_waits_for_another_thread():
    (flag, cell), result = pinned_int(), upload(bytes(4))
    launch("spin", 0, flag, result)
    threading.Timer(0.02, setattr, (cell, "value", 4)).start()
    assert ints(result) == [4]


def works_kernels_wait_for_a_later_stream():
    for seed in None, 1, 2:
        GPU.reseed(seed)
        flag, results, streams = upload(bytes(4)), upload(bytes(24)), [new_stream() for _ in range(7)]
        for index in range(6):
            launch("spin", streams[index], flag, results + 4 * index)
        launch("put", streams[6], flag, 3)
        call("hipDeviceSynchronize")
        assert ints(results, 6) == [3] * 6


def works_streams_wait_for_values():
    signal_memory, equal = 2, 1
    waiter, writer, result = new_stream(), new_stream(), upload(bytes(4))
    signal = make("hipExtMallocWithFlags", 8, signal_memory)
    call("hipStreamWaitValue64", waiter, signal, 77, equal, 2**64 - 1)
    launch("put", waiter, result, 1)
    assert (status("hipStreamQuery", waiter), ints(result)) == (NOT_READY, [0])
    call("hipStreamWriteValue64", writer, signal, 77, 0)
    call("hipStreamSynchronize", waiter)
    assert ints(result) == [1]


def works_cooperative_launch():
    scratch, result = upload(bytes(16)), upload(bytes(16))
    arguments = pointers_to([scratch, result])
    call("hipModuleLaunchCooperativeKernel", kernel("reverse_blocks"), 4, 1, 1, 1, 1, 1, 0, 0, arguments)
    assert ints(result, 4) == [30, 20, 10, 0]


def works_peers_reach_each_other():
    on_first = upload(struct.pack("i", 11))
    assert make("hipDeviceCanAccessPeer", 1, 0, kind=ctypes.c_int) == 1
    call("hipSetDevice", 1)
    on_second = upload(bytes(8))
    call("hipMemcpyPeer", on_second, 1, on_first, 0, 4)
    call("hipDeviceEnablePeerAccess", 0, 0)
    launch("move", 0, on_second + 4, on_first, device=1)
    assert ints(on_second, 2) == [11, 11]
    call("hipDeviceDisablePeerAccess", 0)
    call("hipDeviceReset")
    assert ints(upload(struct.pack("i", 12))) == [12]
    call("hipSetDevice", 0)


def works_more_packets_than_a_queue_holds():
    GPU.reseed(1)
    stream, buffer = new_stream(), upload(bytes(4))
    for value in range(17000):
        call("hipMemsetD32Async", buffer, value, 1, stream)
    call("hipStreamSynchronize", stream)
    assert ints(buffer) == [16999]


def works_seeds_expose_a_missing_edge():
    def reader_sees_the_write(has_edge):
        shared, result, graph = upload(bytes(4)), upload(bytes(4)), make("hipGraphCreate", 0)
        writer = add_kernel_node(graph, [], "put", shared, 8)
        add_kernel_node(graph, [writer] if has_edge else [], "move", result, shared)
        run_graph(graph, stream)
        return ints(result) == [8]

    stream = new_stream()
    assert all(outcomes_by_seed(lambda: reader_sees_the_write(has_edge=True)))
    assert set(outcomes_by_seed(lambda: reader_sees_the_write(has_edge=False))) == {True, False}


def works_seeds_expose_a_missing_synchronisation():
    def copy_sees_the_write(synchronises):
        result = upload(bytes(4))
        launch("put", stream, result, 8)
        if synchronises:
            call("hipStreamSynchronize", stream)
        return ints(result) == [8]

    def host_sees_the_write(synchronises):
        address, cell = pinned_int()
        launch("put", stream, address, 8)
        while synchronises and status("hipStreamQuery", stream) == NOT_READY:
            pass
        return cell.value == 8

    stream = new_stream()
    for program in copy_sees_the_write, host_sees_the_write:
        assert all(outcomes_by_seed(functools.partial(program, synchronises=True)))
        assert not all(outcomes_by_seed(functools.partial(program, synchronises=False)))


def works_a_seed_gives_one_order():
    def order():
        log = upload(bytes(28))
        for entry in range(6):
            launch("append", streams[entry % 3], log, entry)
        for stream in streams:
            call("hipStreamSynchronize", stream)
        return tuple(ints(log, 7)[1:])

    streams = [new_stream() for _ in range(3)]
    assert order() == (0, 1, 2, 3, 4, 5)
    orders = outcomes_by_seed(order)
    assert len(set(orders)) > 3
    assert all(each.index(entry) < each.index(entry + 3) for each in orders for entry in range(3))
    assert outcomes_by_seed(order) == orders


def works_a_launch_without_the_barrier_bit_overtakes():
    flag, result, stream = upload(bytes(4)), upload(bytes(4)), new_stream()
    launch("spin", stream, flag, result)
    runtime = ctypes.CDLL(str(INSTALLATION.library("amdhip64")))
    words = kernel("put"), 1, 1, 1, 1, 1, 1, 0, stream, ctypes.addressof(arguments := pointers_to([flag, 2]))
    assert runtime.hipExtModuleLaunchKernel(*map(ctypes.c_uint64, (*words, 0, 0, 0, ANY_ORDER))) == 0, arguments
    call("hipStreamSynchronize", stream)
    assert ints(result) == [2]


def prints_from_a_kernel():
    launch("say", 0, 42, threads=2)
    call("hipDeviceSynchronize")


def leaves_a_kernel_spinning():
    launch("spin", new_stream(), upload(bytes(4)), upload(bytes(4)))


def leaves_work_on_the_stream_of_its_thread():
    stream_per_thread = 2
    GPU.reseed(1)
    launch("put", stream_per_thread, upload(bytes(4)), 1)


def named_buffer(size, allocator="hipMalloc", *flags):
    buffer = make(allocator, size, *flags)
    GPU.name_memory(buffer, "victim")
    return buffer


def faults_one_byte_past_the_end():
    buffer = named_buffer(41)
    launch("put_byte", 0, buffer, 40)
    launch("put_byte", 0, buffer, 41)


def faults_after_a_free():
    buffer = named_buffer(40)
    call("hipFree", buffer)
    make("hipMalloc", 40)
    launch("put", 0, buffer, 1)


def faults_after_managed_memory_is_freed():
    launch("put", 0, upload(bytes(4)), 1)  # the first launch maps memory, which might take the freed addresses
    buffer = named_buffer(40, "hipMallocManaged", 1)
    call("hipFree", buffer)
    launch("put", 0, buffer, 1)


def faults_where_managed_memory_once_was():
    launch("put", 0, upload(bytes(4)), 1)
    call("hipFree", make("hipMallocManaged", 8 << 20, 1))
    launch("put_byte", 0, named_buffer(4 << 20), 4 << 20)


def faults_in_a_mapping_without_access():
    address = make("hipMemAddressReserve", 2 << 20, 0, 0, 0)
    map_new_memory(address, 2 << 20)
    launch("put", 0, address, 1)


def faults_without_peer_access():
    buffer = named_buffer(40)
    call("hipSetDevice", 1)
    launch("put_indirectly", 0, upload(struct.pack("Q", buffer)), device=1)


def faults_on_an_assertion():
    launch("insist", 0, 42)
    launch("insist", 0, 41)


def faults_on_a_missing_function():
    ctypes.CDLL("libhsa-runtime64.so.1").hsa_amd_image_create()


def run(name):
    GPU.reseed(None)
    globals()[name]()
    if name.startswith(("works_", "faults_")):
        call("hipDeviceSynchronize")


if __name__ == "__main__":
    ARCH, *names = sys.argv[1:]
    ROCM = os.environ["HIPSPEC_TEST_ROCM"]
    INSTALLATION, GPU = runtimes.locate(ROCM), hipspec.use_virtual_gpu(ARCH, ROCM)
    for name in names:
        try:
            run(name)
            print("passed", name, flush=True)
        except AssertionError:
            traceback.print_exc()
