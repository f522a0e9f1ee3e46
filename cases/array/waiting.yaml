title: A blocking copy to or from an array waits for earlier work, and an asynchronous one waits its turn
tags: [array]
kernels: [common.hip]
skip: {when: not device.maxTexture1D, reason: the device has no images}
buffers:
  input: {memory: pinned, dtype: int32, count: 64, init: 1}
  output: {memory: pinned, dtype: int32, count: 64, init: 2}
  on_device: {memory: device, dtype: int32, count: 64, init: 3}
blocks:
  keep_busy:
    parameters: [buffer]
    steps:
      - launch: {function: fill<int>, grid: 1, block: 64, args: [buffer, 7, 64]}
steps:
  - hipMallocArray: {array: {out: row}, desc: {x: 32, f: hipChannelFormatKindSigned}, width: 64, height: 1, flags: 0}
  - copy_array: {dst: row, src: on_device}
sections:
  - name: blocking, from the host
    origin: [Unit_hipMemcpyHtoA_Positive_Synchronization_Behavior, Unit_hipMemcpy2DToArray_Positive_Synchronization_Behavior]
    matrix: {api: [driver, runtime]}
    steps:
      - use: {block: keep_busy, with: {buffer: input}}
      - {hipMemcpyHtoA: {dstArray: row, dstOffset: 0, srcHost: input, count: 256}, when: api == 'driver'}
      - hipMemcpy2DToArray:
          {dst: row, wOffset: 0, hOffset: 0, src: input, spitch: 256, width: 256, height: 1, kind: hipMemcpyHostToDevice}
        when: api == 'runtime'
      - hipStreamQuery: {stream: nullptr}
      - copy_array: {dst: output, src: row}
      - check_buffer: {buffer: output, equals: 7}
  - name: blocking, to the host
    origin: [Unit_hipMemcpyAtoH_Positive_Synchronization_Behavior, Unit_hipMemcpy2DFromArray_Positive_Synchronization_Behavior]
    matrix: {api: [driver, runtime]}
    steps:
      - use: {block: keep_busy, with: {buffer: output}}
      - {hipMemcpyAtoH: {dst: output, srcArray: row, srcOffset: 0, count: 256}, when: api == 'driver'}
      - hipMemcpy2DFromArray:
          {dst: output, dpitch: 256, src: row, wOffset: 0, hOffset: 0, width: 256, height: 1, kind: hipMemcpyDeviceToHost}
        when: api == 'runtime'
      - check_buffer: {buffer: output, equals: 3}
      - hipStreamQuery: {stream: nullptr}
  - name: asynchronous
    origin:
      - Unit_hipMemcpy2DToArrayAsync_Positive_Synchronization_Behavior
      - Unit_hipMemcpy2DFromArrayAsync_Positive_Synchronization_Behavior
    matrix: {place: [pinned, device]}
    buffers:
      source: {memory: place, dtype: int32, count: 64, init: 5}
      result: {memory: place, dtype: int32, count: 64, init: 6}
    steps:
      - hold_stream: nullptr
      - hipMemcpy2DToArrayAsync:
          {dst: row, wOffset: 0, hOffset: 0, src: source, spitch: 256, width: 256, height: 1, stream: nullptr,
           kind: hipMemcpyHostToDevice if place == 'pinned' else hipMemcpyDeviceToDevice}
      - hipMemcpy2DFromArrayAsync:
          {dst: result, dpitch: 256, src: row, wOffset: 0, hOffset: 0, width: 256, height: 1, stream: nullptr,
           kind: hipMemcpyDeviceToHost if place == 'pinned' else hipMemcpyDeviceToDevice}
      - {hipStreamQuery: {stream: nullptr}, expect_error: hipErrorNotReady}
      - release_stream: nullptr
      - hipStreamSynchronize: {stream: nullptr}
      - check_buffer: {buffer: result, equals: 5}
