blocks:
  # Copies with the function that `call` names, and does not wait. `driver` stands for hipMemcpyHtoD and its kin.
  copy:
    parameters: [dst, src, bytes, kind]
    steps:
      - {when: call == 'plain', hipMemcpy: {dst: dst, src: src, sizeBytes: bytes, kind: kind}}
      - {when: call == 'with_stream', hipMemcpyWithStream: {dst: dst, src: src, sizeBytes: bytes, kind: kind, stream: s}}
      - {when: call == 'async', hipMemcpyAsync: {dst: dst, src: src, sizeBytes: bytes, kind: kind, stream: s}}
      - {when: call == 'driver' and kind == hipMemcpyHostToDevice, hipMemcpyHtoD: {dst: dst, src: src, sizeBytes: bytes}}
      - {when: call == 'driver' and kind == hipMemcpyDeviceToHost, hipMemcpyDtoH: {dst: dst, src: src, sizeBytes: bytes}}
      - {when: call == 'driver' and kind == hipMemcpyDeviceToDevice, hipMemcpyDtoD: {dst: dst, src: src, sizeBytes: bytes}}
      - when: call == 'driver_async' and kind == hipMemcpyHostToDevice
        hipMemcpyHtoDAsync: {dst: dst, src: src, sizeBytes: bytes, stream: s}
      - when: call == 'driver_async' and kind == hipMemcpyDeviceToHost
        hipMemcpyDtoHAsync: {dst: dst, src: src, sizeBytes: bytes, stream: s}
      - when: call == 'driver_async' and kind == hipMemcpyDeviceToDevice
        hipMemcpyDtoDAsync: {dst: dst, src: src, sizeBytes: bytes, stream: s}
