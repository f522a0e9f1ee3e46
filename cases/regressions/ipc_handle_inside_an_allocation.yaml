title: A handle that was made inside an allocation opens where the allocation begins
origin: https://github.com/kvcache-ai/Mooncake/issues/3546
# Both vendors share whole allocations, so the importer must add the offset. The report took that for a bug.
tags: [regression, multiprocess]
buffers:
  # Large enough for CUDA to give it a block of its own.
  whole: {memory: device, dtype: int32, count: 2 ** 19, init: arange(2 ** 19)}
steps:
  - hipIpcGetMemHandle: {handle: {out: handle}, devPtr: ptr(whole) + 4096}
  - process:
      steps:
        - hipIpcOpenMemHandle: {devPtr: {out: at}, handle: handle, flags: hipIpcMemLazyEnablePeerAccess}
        - view_buffer: {name: opened, at: at, memory: device, dtype: int32, count: 2048}
        - check_buffer: {buffer: opened, equals: arange(2048)}
