title: memcpy and memset work in a kernel, on device and on pinned memory
tags: [memory]
source: |
  // One thread takes it all, or each takes an element.
  template <class T> __global__ void copy_elements(T* out, const T* in, int each) {
    memcpy(out + threadIdx.x * each, in + threadIdx.x * each, each * sizeof(T));
  }
  template <class T> __global__ void set_elements(T* out, int value, int each) {
    memset(out + threadIdx.x * each, value, each * sizeof(T));
  }
matrix: {T: [int8, int32, float64], target_memory: [device, pinned], threads: [1, 40]}
let: {inside: arange(41) < 40}
buffers:
  out: {memory: target_memory, dtype: T, count: 41, init: 1}
sections:
  - name: memcpy
    origin: Unit_Device_memcpy_Positive
    matrix: {source_memory: [device, pinned]}
    buffers:
      input: {memory: source_memory, dtype: T, count: 40, init: arange(40) + 2}
    steps:
      - launch: {function: copy_elements<T>, grid: 1, block: threads, args: [out, input, 40 // threads]}
      - synchronize: device
      - check_buffer: {buffer: out, equals: "where(inside, arange(41) + 2, 1)"}
  - name: memset
    origin: Unit_Device_memset_Positive
    steps:
      - launch: {function: set_elements<T>, grid: 1, block: threads, args: [out, 42, 40 // threads]}
      - synchronize: device
      - check: view(out[:40], 'uint8') == 42 and out[40] == 1
