title: Memory from malloc or new in a kernel lasts until it is freed, whichever thread, kernel or module uses it
tags: [device]
source: |
  #include <new>
  #define I (blockIdx.x * blockDim.x + threadIdx.x)
  // These stay out of line, since each copy of the allocator is costly to compile.
  template <class T> __device__ __noinline__ T* allocate(bool with_new, int count) {
    return with_new ? new T[count] : (T*)malloc(count * sizeof(T));
  }
  template <class T> __device__ __noinline__ void release(bool with_new, T* memory) {
    with_new ? delete[] memory : free(memory);
  }

  // Whatever its type, an element is made from a number and gives it back.
  struct Record {
    char c; double d; short s; int list[3];
    Record() = default;
    __device__ Record(int n) : c(n), d(-n), s(n), list{n, n, -n} {}
    __device__ operator int() const { return c + d + s + list[0] + list[2]; }
  };
  union Either {
    char c; short s; int i; float f; double d;
    Either() = default;
    __device__ Either(int n) { n % 5 == 0 ? c = n : n % 5 == 1 ? s = n : n % 5 == 2 ? i = n : n % 5 == 3 ? f = n : d = n; }
  };
  template <class T> __device__ int number(const T& element, int) { return element; }
  __device__ int number(const Either& e, int n) {
    return n % 5 == 0 ? e.c : n % 5 == 1 ? e.s : n % 5 == 2 ? e.i : n % 5 == 3 ? e.f : e.d;
  }

  template <class T> __device__ void fill_and_read(T* memory, int* out) {
    for (int k = 0; k < 3; ++k) memory[k] = T(3 * I + k);
    __syncthreads();
    for (int k = 0; k < 3; ++k) out[3 * I + k] = number(memory[k], 3 * I + k);
  }
  template <class T> __global__ void per_thread(bool with_new, int* out) {
    T* memory = allocate<T>(with_new, 3);
    fill_and_read(memory, out);
    release(with_new, memory);
  }
  extern "C" __global__ void in_a_module(bool with_new, int* out) {
    int* memory = allocate<int>(with_new, 3);
    fill_and_read(memory, out);
    release(with_new, memory);
  }

  // The first thread allocates a table and what it points to, all fill that, and the last reads and frees it.
  template <class T> __global__ void per_block(bool with_new, int* out) {
    __shared__ T** table;
    if (threadIdx.x == 0) table = allocate<T*>(with_new, 1), *table = allocate<T>(with_new, blockDim.x);
    __syncthreads();
    (*table)[threadIdx.x] = T(I);
    __syncthreads();
    if (threadIdx.x != blockDim.x - 1) return;
    for (int k = 0; k < blockDim.x; ++k) out[I - k] = number((*table)[threadIdx.x - k], I - k);
    release(with_new, *table), release(with_new, table);
  }

  template <class T> __global__ void begin(bool with_new, void** slot, int count) { *slot = allocate<T>(with_new, count); }
  template <class T> __global__ void fill(void** slot) { ((T*)*slot)[I] = T(I); }
  template <class T> __global__ void finish(bool with_new, void** slot, int count, int* out) {
    for (int k = 0; k < count; ++k) out[k] = ((T*)*slot)[k];
    release(with_new, (T*)*slot);
  }

  struct Allocator {
    __device__ virtual int* take(bool with_new) = 0;
    __device__ virtual void give(bool with_new, int* memory) = 0;
  };
  struct Heap : Allocator {
    __device__ int* take(bool with_new) override { return allocate<int>(with_new, 3); }
    __device__ void give(bool with_new, int* memory) override { release(with_new, memory); }
  };
  __global__ void by_virtual_functions(bool with_new, int* out) {
    Heap heap;
    Allocator* volatile allocator = &heap;
    int* memory = allocator->take(with_new);
    fill_and_read(memory, out);
    allocator->give(with_new, memory);
  }
  __global__ void by_function_pointers(bool with_new, int* out) {
    auto* volatile take = allocate<int>;
    auto* volatile give = release<int>;
    int* memory = take(with_new, 3);
    fill_and_read(memory, out);
    give(with_new, memory);
  }
matrix:
  with_new: [false, true]
buffers:
  out: {memory: device, dtype: int32, count: 24}
  slot: {memory: device, dtype: uint64, count: 1}
blocks:
  check_all:
    steps:
      - synchronize: device
      - check_buffer: {buffer: out, equals: arange(24)}
sections:
  - name: for each thread
    origin:
      [Unit_deviceAllocation_Malloc_PerThread_PrimitiveDataType, Unit_deviceAllocation_New_PerThread_PrimitiveDataType,
       Unit_deviceAllocation_Malloc_PerThread_StructDataType, Unit_deviceAllocation_New_PerThread_StructDataType]
    matrix: {T: [int8, int16, int32, float32, float64, Record]}
    steps:
      - launch: {function: per_thread<T>, grid: 2, block: 4, args: [with_new, out]}
      - use: check_all
  - name: for each block
    origin:
      [Unit_deviceAllocation_InOneThread_AccessInAllThreads, Unit_deviceAllocation_Malloc_ComplexDataType,
       Unit_deviceAllocation_New_ComplexDataType, Unit_deviceAllocation_Malloc_UnionType, Unit_deviceAllocation_New_UnionType]
    matrix: {T: [int8, int16, int32, float32, float64, Record, Either]}
    steps:
      - launch: {function: per_block<T>, grid: 2, block: 12, args: [with_new, out]}
      - use: check_all
  - name: through indirect calls
    origin:
      [Unit_deviceAllocation_Malloc_DeviceFunc, Unit_deviceAllocation_New_DeviceFunc, Unit_deviceAllocation_VirtualFunction]
    matrix: {kernel: [by_function_pointers, by_virtual_functions]}
    steps:
      - launch: {function: kernel, grid: 2, block: 4, args: [with_new, out]}
      - use: check_all
  - name: across kernels
    origin: [Unit_deviceAllocation_Malloc_AcrossKernels, Unit_deviceAllocation_New_AcrossKernels]
    matrix: {T: [int8, int16, int32, float32, float64]}
    steps:
      - launch: {function: begin<T>, grid: 1, block: 1, args: [with_new, slot, 24]}
      - launch: {function: fill<T>, grid: 2, block: 12, args: [slot]}
      - launch: {function: finish<T>, grid: 1, block: 1, args: [with_new, slot, 24, out]}
      - use: check_all
  - name: across kernels from three host threads
    origin: [Unit_deviceAllocation_Malloc_MulKernels_MulThreads, Unit_deviceAllocation_New_MulKernels_MulThreads]
    matrix: {T: [int8, int16, int32, float32, float64]}
    steps:
      - threads: {times: 1, steps: [launch: {function: begin<T>, grid: 1, block: 1, args: [with_new, slot, 24]}]}
      - threads: {times: 1, steps: [launch: {function: fill<T>, grid: 2, block: 12, args: [slot]}]}
      - threads: {times: 1, steps: [launch: {function: finish<T>, grid: 1, block: 1, args: [with_new, slot, 24, out]}]}
      - use: check_all
  - name: across the nodes of a graph
    origin: [Unit_deviceAllocation_Malloc_PerThread_Graph, Unit_deviceAllocation_New_PerThread_Graph]
    matrix: {T: [int8, int16, int32, float32, float64]}
    buffers:
      copy: {memory: host, dtype: int32, count: 24}
    steps:
      - create_graph: g
      - add_node: {name: a, kernel: {function: begin<T>, grid: 1, block: 1, args: [with_new, slot, 24]}}
      - add_node: {name: b, kernel: {function: fill<T>, grid: 2, block: 12, args: [slot]}}
      - add_node: {name: c, kernel: {function: finish<T>, grid: 1, block: 1, args: [with_new, slot, 24, out]}}
      - add_node: {name: d, memcpy: {dst: copy, src: out}}
      - add_edge: a -> b -> c -> d
      - run_graph: g
      - check_buffer: {buffer: copy, equals: arange(24)}
  - name: in kernels that several host threads launch at once
    origin: [Unit_deviceAllocation_Malloc_SingKernels_MulThreads, Unit_deviceAllocation_New_SingKernels_MulThreads]
    buffers:
      outs: {memory: device, dtype: int32, count: [3, 4]}
    steps:
      - threads:
          for: index
          times: 3
          steps:
            - launch: {function: per_block<int>, grid: 1, block: 4, args: [with_new, ptr(outs) + 16 * index]}
            - synchronize: device
      - check_buffer: {buffer: outs, equals: arange(12) % 4}
  - name: in a loaded module
    origin: [Unit_deviceAllocation_Malloc_SingleCodeObj, Unit_deviceAllocation_New_SingleCodeObj]
    steps:
      - hipModuleLoad: {module: {out: module}, fname: code_object_file()}
      - hipModuleGetFunction: {function: {out: loaded}, module: module, kname: {text: in_a_module}}
      - create_stream: s
      - hipModuleLaunchKernel:
          {f: loaded, gridDimX: 2, gridDimY: 1, gridDimZ: 1, blockDimX: 4, blockDimY: 1, blockDimZ: 1, sharedMemBytes: 0,
           stream: s, kernelParams: nullptr, extra: "kernel_extra('in_a_module', with_new, out)"}
      - use: check_all
      - hipModuleUnload: {module: module}
