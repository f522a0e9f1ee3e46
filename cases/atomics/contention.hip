// Each thread applies an operation to three cells: one that all share, one of 8 adjacent ones, and one of 8 that lie a cache
// line apart. `seen` has a row for each of these, of what the threads found there.
#define OPERATION(name, ...) \
  struct name { template <class T> __device__ static T apply(T* at, T value, int turn) { return __VA_ARGS__; } };
using ulong_t = unsigned long;

template <class Op, class T> __device__ void contend(T* cells, T* seen, T value, int rank, int total) {
  seen[rank] = Op::apply(cells, value, rank);
  seen[total + rank] = Op::apply(cells + 1 + rank % 8, value, rank / 8);
  seen[2 * total + rank] = Op::apply(cells + (1 + rank % 8) * (128 / sizeof(T)), value, rank / 8);
}

// Each row of blocks works in another kind of memory.
template <class Op, class T>
__global__ void in_global_memory(T* a, T* b, T* c, T* d, T* seen, T value, int first_rank, int total) {
  T* cells = blockIdx.y == 0 ? a : blockIdx.y == 1 ? b : blockIdx.y == 2 ? c : d;
  contend<Op>(cells, seen + blockIdx.y * 3 * total, value, first_rank + blockIdx.x * blockDim.x + threadIdx.x, total);
}

template <class Op, class T> __global__ void in_shared_memory(T* cells, T* seen, T value) {
  __shared__ T copy[9 * 128 / sizeof(T)];
  int place = threadIdx.x < 9 ? threadIdx.x : (threadIdx.x - 8) * (128 / sizeof(T));
  if (threadIdx.x < 17) copy[place] = cells[place];
  __syncthreads();
  contend<Op>(copy, seen, value, threadIdx.x, blockDim.x);
  __syncthreads();
  if (threadIdx.x < 17) cells[place] = copy[place];
}

template <class T, class Swap> __device__ T add_by_swapping(T* at, T value, Swap swap) {
  T found = 0, assumed;
  do assumed = found, found = swap(at, assumed, assumed + value);
  while (found != assumed);
  return found;
}
#define ADD_WITH(...) add_by_swapping(at, value, [](T* at, T assumed, T next) { return __VA_ARGS__; })

// CUDA has each function for fewer types. These stand in for the others, whose rows are skipped.
#ifdef __HIP_PLATFORM_NVIDIA__
#define LACKING(name) template <class T, class... Values> __device__ T name(T*, Values...) { __trap(); }
#else
#define LACKING(name)
#endif
