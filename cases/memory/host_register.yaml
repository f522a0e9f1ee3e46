title: Registered host memory can be used by kernels until it is unregistered
tags: [memory]
kernels: [common.hip]
buffers:
  data: {memory: host, dtype: int32, count: 100, init: arange(100)}
sections:
  - name: a kernel changes it
    origin:
      - Unit_hipHostGetDevicePointer_UseCase
      - Unit_hipHostUnregister_MemoryNotAccessableAfterUnregister
      - Unit_hipHostUnregister_AlreadyUnregisteredPointer
      - Unit_hipHostRegister_Flags
      - Contract_HostMemory_HostRegisterUnregister_Succeeds
    matrix: {flags: [hipHostRegisterDefault, hipHostRegisterPortable, hipHostRegisterPortable | hipHostRegisterMapped]}
    steps:
      - hipHostRegister: {hostPtr: data, sizeBytes: 400, flags: flags}
      - hipHostGetDevicePointer: {devPtr: {out: mapped}, hstPtr: data, flags: 0}
      - launch: {function: increment<int>, grid: 1, block: 64, args: [mapped, 100]}
      - synchronize: device
      - hipHostUnregister: {hostPtr: data}
      - check_buffer: {buffer: data, equals: arange(100) + 1}
      - {hipHostGetDevicePointer: {devPtr: {out: d}, hstPtr: data, flags: 0}, expect_error: hipErrorInvalidValue}
      - {hipHostUnregister: {hostPtr: data}, expect_error: hipErrorHostMemoryNotRegistered}
  - name: for reading only
    origin: Unit_hipHostRegister_Flags
    matrix: {flags: [0, hipHostRegisterPortable | hipHostRegisterMapped]}
    buffers:
      out: {memory: device, dtype: int32, count: 100}
    steps:
      - hipHostRegister: {hostPtr: data, sizeBytes: 400, flags: flags | hipHostRegisterReadOnly}
      - memcpy: {dst: out, src: data}
      - check_buffer: {buffer: out, equals: arange(100)}
      - hipHostUnregister: {hostPtr: data}
  - name: with unknown flags
    origin: Unit_hipHostRegister_Flags
    matrix: {flags: [0xF0, 0xFFF2, 0xFFFFFFFF]}
    steps:
      - {hipHostRegister: {hostPtr: data, sizeBytes: 400, flags: flags}, expect_error: hipErrorInvalidValue}
  - name: with no memory
    origin: [Unit_hipHostUnregister_NullPtr, Unit_hipHostUnregister_NotRegisteredPointer]
    steps:
      - {hipHostRegister: {hostPtr: nullptr, sizeBytes: 400, flags: 0}, expect_error: hipErrorInvalidValue}
      - {hipHostRegister: {hostPtr: data, sizeBytes: 0, flags: 0}, expect_error: hipErrorInvalidValue}
      - {hipHostUnregister: {hostPtr: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipHostUnregister: {hostPtr: data}, expect_error: hipErrorHostMemoryNotRegistered}
  - name: an address past the registered part
    origin: Unit_hipHostUnregister_Ptr_Different_Than_Specified_To_Register
    steps:
      - hipHostRegister: {hostPtr: data, sizeBytes: 2, flags: 0}
      - {hipHostUnregister: {hostPtr: ptr(data) + 4}, expect_error: hipErrorHostMemoryNotRegistered}
      - hipHostUnregister: {hostPtr: data}
  - name: it cannot be freed as pinned memory
    origin: [Unit_hipHostFree_InvalidMemory, Unit_hipFreeNegativeHost]
    matrix: {flags: [hipHostRegisterDefault, hipHostRegisterPortable, hipHostRegisterMapped]}
    steps:
      - hipHostFree: {ptr: nullptr}
      - {hipHostFree: {ptr: data}, expect_error: hipErrorInvalidValue}
      - hipHostRegister: {hostPtr: data, sizeBytes: 400, flags: flags}
      - {hipHostFree: {ptr: data}, expect_error: hipErrorInvalidValue}
      - hipHostUnregister: {hostPtr: data}
