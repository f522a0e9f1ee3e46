title: With HIP_HOST_COHERENT=0, the host sees what a kernel wrote to pinned memory once it has waited
tags: [multiprocess, memory]
source: |
  __global__ void square(int* number) { *number *= *number; }
skip: {when: platform == 'nvidia', reason: CUDA does not read this variable}
origin:
  - Unit_hipHostMalloc_WthEnv0Flg1
  - Unit_hipHostMalloc_WthEnv0Flg2
  - Unit_hipHostMalloc_WthEnv0Flg3
  - Unit_hipHostMalloc_WthEnv0Flg4
env: {HIP_HOST_COHERENT: 0}
steps:
  - create_stream: s
  - repeat:
      for: flags
      in: [hipHostMallocPortable, hipHostMallocWriteCombined, hipHostMallocNumaUser, hipHostMallocNonCoherent]
      steps:
        - hipHostMalloc: {ptr: {out: at}, size: 4, flags: flags}
        - view_buffer: {name: number, at: at, memory: pinned, dtype: int32, count: 1}
        - write_buffer: {buffer: number, value: 4}
        - hipHostGetDevicePointer: {devPtr: {out: for_the_device}, hstPtr: at, flags: 0}
        - launch: {function: square, grid: 1, block: 1, args: [for_the_device], stream: s}
        - synchronize: s
        - check_buffer: {buffer: number, equals: 16}
        - hipHostFree: {ptr: at}
