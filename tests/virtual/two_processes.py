"""Two processes, each with a virtual GPU, that share memory and events through hip-python. For test_ipc.py."""

import ctypes
import os
import socket
import struct
import sys
import traceback

import hsa_programs as programs
from hsa_programs import ANY_DIRECTION, NOT_READY, call, download, launch, make, new_stream, status, upload

import hipspec
from hipspec.hip import runtimes

LAZY_PEER_ACCESS, FOR_OTHER_PROCESSES = 1, 2 | 4
MAPPING_BYTES = 2 << 20
CONTENTS = bytes(range(256)) * 33


class Handle(ctypes.Structure):
    _fields_ = (("words", ctypes.c_uint64 * 8),)


def send(message=b"go", *descriptors):
    socket.send_fds(CHANNEL, [message], descriptors)


def receive():
    message = CHANNEL.recv(64)
    assert message, "the other process has ended"
    return message


def send_handle(function, resource):
    handle = Handle()
    call(function, ctypes.byref(handle), resource)
    send(bytes(handle))


def receive_handle():
    return Handle.from_buffer_copy(receive())


def open_status(handle):
    return status("hipIpcOpenMemHandle", ctypes.byref(ctypes.c_uint64()), handle, LAZY_PEER_ACCESS)


def put(address, value):
    launch("put", 0, address, value)
    call("hipDeviceSynchronize")


def number_at(address):
    return struct.unpack("i", download(address, 4))[0]


def memory_owner():
    address = upload(CONTENTS)
    send_handle("hipIpcGetMemHandle", address)
    assert download(address, len(CONTENTS)) == CONTENTS
    receive()
    assert number_at(address + len(CONTENTS) - 4) == 17
    put(address, 18)
    call("hipFree", address)
    send()


def memory_guest():
    handle = receive_handle()
    address = make("hipIpcOpenMemHandle", handle, LAZY_PEER_ACCESS)
    assert download(address, len(CONTENTS)) == CONTENTS
    put(address + len(CONTENTS) - 4, 17)
    send()
    receive()
    assert number_at(address) == 18
    call("hipIpcCloseMemHandle", address)
    assert open_status(handle), "memory that its owner has freed was opened"


def forged_owner():
    send_handle("hipIpcGetMemHandle", upload(CONTENTS))
    receive()


def forged_guest():
    genuine = receive_handle()
    for word in range(4):
        forged = Handle.from_buffer_copy(genuine)
        forged.words[word] += 1
        assert open_status(forged), f"a handle with another word {word} was opened"
    assert not open_status(genuine)
    send()


def event_owner():
    address, stream = upload(bytes(4)), new_stream()
    flag = make("hipHostMalloc", 4, 0)
    ctypes.c_int.from_address(flag).value = 0
    event = make("hipEventCreateWithFlags", FOR_OTHER_PROCESSES)
    send_handle("hipIpcGetMemHandle", address)
    send_handle("hipIpcGetEventHandle", event)
    receive()
    launch("spin", stream, flag, address)
    call("hipEventRecord", event, stream)
    send()
    receive()
    ctypes.c_int.from_address(flag).value = 23
    receive()


def event_guest():
    address = make("hipIpcOpenMemHandle", receive_handle(), LAZY_PEER_ACCESS)
    event = make("hipIpcOpenEventHandle", receive_handle())
    send()
    receive()
    assert status("hipEventQuery", event) == NOT_READY
    assert number_at(address) == 0
    send()
    call("hipStreamWaitEvent", 0, event, 0)
    assert number_at(address) == 23
    call("hipEventSynchronize", event)
    send()


def mapped(physical):
    address = make("hipMemAddressReserve", MAPPING_BYTES, 0, 0, 0)
    call("hipMemMap", address, MAPPING_BYTES, 0, physical, 0)
    call("hipMemSetAccess", address, MAPPING_BYTES, struct.pack("3I", 1, 0, 3), 1)
    return address


def descriptor_owner():
    pinned_on_device_0_as_a_file = struct.pack("4I16x", 1, 1, 1, 0)
    physical = make("hipMemCreate", MAPPING_BYTES, pinned_on_device_0_as_a_file, 0)
    address = mapped(physical)
    call("hipMemcpy", address, CONTENTS, len(CONTENTS), ANY_DIRECTION)
    send(b"file", make("hipMemExportToShareableHandle", physical, 1, 0, kind=ctypes.c_int))
    receive()
    assert number_at(address + 8) == 29


def descriptor_guest():
    _, (descriptor,), _, _ = socket.recv_fds(CHANNEL, 64, 1)
    # HIP 6 takes the address of the descriptor, and HIP 7 the descriptor, as CUDA does.
    is_hip_6 = make("hipRuntimeGetVersion", kind=ctypes.c_int) < 7_00_00000
    given = ctypes.byref(ctypes.c_int(descriptor)) if is_hip_6 else descriptor
    address = mapped(make("hipMemImportFromShareableHandle", given, 1))
    assert download(address, len(CONTENTS)) == CONTENTS
    put(address + 8, 29)
    send()


def overrun_owner():
    send_handle("hipIpcGetMemHandle", upload(bytes(41)))
    CHANNEL.recv(1)


def overrun_guest():
    launch("put_byte", 0, make("hipIpcOpenMemHandle", receive_handle(), LAZY_PEER_ACCESS), 41)
    call("hipDeviceSynchronize")


if __name__ == "__main__":
    ends = socket.socketpair(type=socket.SOCK_SEQPACKET)
    guest = os.fork()
    role, CHANNEL = ("owner", ends[0]) if guest else ("guest", ends[1])
    ends[bool(guest)].close()
    programs.ARCH, rocm = "gfx1030", os.environ["HIPSPEC_TEST_ROCM"]
    programs.INSTALLATION = runtimes.locate(rocm)
    hipspec.use_virtual_gpu(programs.ARCH, rocm)
    try:
        for name in sys.argv[1:]:
            globals()[f"{name}_{role}"]()
            os.write(1, f"passed {name} {role}\n".encode())
    except AssertionError:
        traceback.print_exc()
    CHANNEL.close()
    if guest:
        os.waitpid(guest, 0)
