title: Processes allocate and compute at the same time, on the same devices
origin:
  - Unit_hipMalloc_ChildConcurrencyDefaultGpu
  - Unit_hipMalloc_ChildConcurrencyMultiGpu
  - Unit_deviceAllocation_MallocFree_MultProcess
tags: [multiprocess, memory]
source: |
  __device__ int* heap;
  __global__ void allocate() { heap = (int*)malloc(256 * sizeof(int)); }
  __global__ void keep(const int* from) { heap[threadIdx.x] = from[threadIdx.x]; }
  __global__ void add_kept(int* to) { to[threadIdx.x] += heap[threadIdx.x]; }
  __global__ void release() { free(heap); }
blocks:
  compute:
    parameters: [on]
    steps:
      - hipSetDevice: {deviceId: on}
      - create_buffer: {name: data, memory: device, dtype: int32, count: 256, init: arange(256)}
      - launch: {function: allocate, grid: 1, block: 1}
      - launch: {function: keep, grid: 1, block: 256, args: [data]}
      - launch: {function: add_kept, grid: 1, block: 256, args: [data]}
      - launch: {function: release, grid: 1, block: 1}
      - check_buffer: {buffer: data, equals: 2 * arange(256)}
      - destroy: data
steps:
  # The last thread stays in this process.
  - threads:
      for: turn
      times: device_count + 1
      steps:
        - {process: {steps: [use: {block: compute, with: {on: turn}}]}, when: turn < device_count}
        - {use: {block: compute, with: {on: 0}}, when: turn == device_count}
