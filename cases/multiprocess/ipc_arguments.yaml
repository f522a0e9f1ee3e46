title: IPC handles are unique, and are refused for what cannot be shared
tags: [multiprocess, memory, event]
buffers:
  # CUDA shares the whole block around a smaller allocation.
  data: {memory: device, dtype: int32, count: 2 ** 19}
sections:
  - name: two allocations
    origin:
      - Unit_hipIpcGetMemHandle_Positive_Unique_Handles_Separate_Allocations
      - Unit_hipIpcGetMemHandle_Positive_Unique_Handles_Reused_Memory
      - Contract_Ipc_GetMemHandle_SucceedsForDeviceAllocation
    matrix:
      first_is_freed: [false, true]
    buffers:
      handles: {memory: host, dtype: uint8, count: [2, sizeof(hipIpcMemHandle_t)], init: 0}
    steps:
      - hipIpcGetMemHandle: {handle: handles, devPtr: data}
      - {destroy: data, when: first_is_freed}
      - create_buffer: {name: other, memory: device, dtype: int32, count: 2 ** 19}
      - hipIpcGetMemHandle: {handle: ptr(handles) + sizeof(hipIpcMemHandle_t), devPtr: other}
      - check: count_nonzero(handles[0] != handles[1]) > 0
  - name: freed memory
    origin: Unit_hipIpcGetMemHandle_Negative_Handle_For_Freed_Memory
    steps:
      - destroy: data
      - {hipIpcGetMemHandle: {handle: {out: handle}, devPtr: data}, expect_error: hipErrorInvalidValue}
  - name: past the end
    origin: Unit_hipIpcGetMemHandle_Negative_Out_Of_Bound_Pointer
    skip: {when: platform == 'nvidia', reason: CUDA may have put another allocation there}
    steps:
      - {hipIpcGetMemHandle: {handle: {out: handle}, devPtr: ptr(data) + sizeof(data)}, expect_error: hipErrorInvalidValue}
  - name: memory in its own process
    origin:
      - Unit_hipIpcOpenMemHandle_Negative_Open_In_Creating_Process
      - Unit_hipIpcCloseMemHandle_Negative_Close_In_Originating_Process
    steps:
      - hipIpcGetMemHandle: {handle: {out: handle}, devPtr: data}
      - hipIpcOpenMemHandle: {devPtr: {out: at}, handle: handle, flags: hipIpcMemLazyEnablePeerAccess}
        expect_error: hipErrorInvalidContext
      - {hipIpcCloseMemHandle: {devPtr: data}, expect_error: hipErrorInvalidValue}
  - name: bad arguments for memory
    origin: [Unit_hipIpcMemAccess_ParameterValidation, Contract_Ipc_GetMemHandle_NullArgs_AreRejected]
    steps:
      - {hipIpcGetMemHandle: {handle: {out: handle}, devPtr: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipIpcGetMemHandle: {handle: nullptr, devPtr: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipIpcGetMemHandle: {handle: nullptr, devPtr: data}, expect_error: hipErrorInvalidValue, when: platform == 'amd'}
      - hipIpcGetMemHandle: {handle: {out: handle}, devPtr: data}
      - hipIpcOpenMemHandle: {devPtr: nullptr, handle: handle, flags: hipIpcMemLazyEnablePeerAccess}
        expect_error: hipErrorInvalidValue
      - hipIpcOpenMemHandle: {devPtr: {out: at}, handle: {}, flags: hipIpcMemLazyEnablePeerAccess}
        expect_error: [hipErrorInvalidValue, hipErrorInvalidDevicePointer]
      - hipIpcOpenMemHandle: {devPtr: {out: at}, handle: handle, flags: 123}
        expect_error: hipErrorInvalidValue
        when: platform == 'amd'
      - {hipIpcCloseMemHandle: {devPtr: nullptr}, expect_error: hipErrorInvalidValue}
  - name: bad arguments for events
    origin: [Unit_hipIpcEventHandle_ParameterValidation, Contract_Ipc_GetEventHandle_RequiresInterprocessFlag]
    steps:
      - create_event: {name: shared, flags: hipEventDisableTiming | hipEventInterprocess}
      - create_event: {name: own, flags: hipEventDisableTiming}
      - {hipIpcGetEventHandle: {handle: nullptr, event: shared}, expect_error: hipErrorInvalidValue, when: platform == 'amd'}
      - {hipIpcGetEventHandle: {handle: {out: handle}, event: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipIpcGetEventHandle: {handle: nullptr, event: nullptr}, expect_error: hipErrorInvalidValue}
      - hipIpcGetEventHandle: {handle: {out: handle}, event: own}
        expect_error: [hipErrorInvalidHandle, hipErrorInvalidConfiguration]
      - create_event: timed
      - hipIpcGetEventHandle: {handle: {out: handle}, event: timed}
        expect_error: {amd: hipErrorInvalidConfiguration, nvidia: hipErrorInvalidHandle}
      - {hipIpcOpenEventHandle: {event: nullptr, handle: {}}, expect_error: hipErrorInvalidValue}
      - hipIpcOpenEventHandle: {event: {out: opened}, handle: {}}
        expect_error: [hipErrorInvalidValue, hipErrorMapFailed]
      - hipIpcGetEventHandle: {handle: {out: handle}, event: shared}
      - {hipIpcOpenEventHandle: {event: {out: opened}, handle: handle}, expect_error: hipErrorInvalidContext}
