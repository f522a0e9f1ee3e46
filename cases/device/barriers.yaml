title: A barrier holds the whole block, and can count, AND or OR a predicate of its threads
tags: [device]
source: |
  #define I (blockIdx.x * blockDim.x + threadIdx.x)
  enum Barrier { plain, counting, conjunction, disjunction };
  template <Barrier kind> __device__ int wait(int predicate) {
    if (kind == plain) __syncthreads();
    return kind == counting ? __syncthreads_count(predicate) : kind == conjunction ? __syncthreads_and(predicate)
         : kind == disjunction ? __syncthreads_or(predicate) : 0;
  }

  // Each thread takes the value of the one at the other end of the block. Later warps are slower to give theirs.
  template <Barrier kind> __global__ void mirror(int* out) {
    extern __shared__ int values[];
    for (volatile int turn = 0; turn < threadIdx.x / 128; turn = turn + 1) {}
    values[threadIdx.x] = I + 1;
    wait<kind>(0);
    out[I] = values[blockDim.x - 1 - threadIdx.x];
  }
  template <Barrier kind> __global__ void reduce(const int* predicates, int* out) { out[I] = wait<kind>(predicates[I]); }
matrix:
  threads: [13, 32, 64, 513]
let: {t: arange(threads)}
blocks:
  # A block for each predicate.
  reduce:
    steps:
      - let: {given: "array([t * 0, t * 0 + 1, t % 2, t * 0 - 1, t, t != 0, t == threads - 1])"}
      - create_buffer: {name: predicates, memory: device, dtype: int32, count: [7, threads], init: given}
      - create_buffer: {name: out, memory: device, dtype: int32, count: [7, threads]}
      - launch: {function: reduce<kind>, grid: 7, block: threads, args: [predicates, out]}
sections:
  - name: it orders shared memory
    origin:
      [Unit___syncthreads_Positive_Basic, Unit___syncthreads_count_Positive_Basic, Unit___syncthreads_and_Positive_Basic,
       Unit___syncthreads_or_Positive_Basic, Unit_syncthreads_count, Unit_syncthreads_and, Unit_syncthreads_or]
    matrix: {kind: [plain, counting, conjunction, disjunction]}
    buffers:
      out: {memory: device, dtype: int32, count: 2 * threads}
    steps:
      - launch: {function: mirror<kind>, grid: 2, block: threads, shared_bytes: 4 * threads, args: [out]}
      - check_buffer: {buffer: out, equals: "concatenate([threads - t, 2 * threads - t])"}
  - name: __syncthreads_count
    origin:
      [Unit___syncthreads_count_Positive_Predicate_Zero, Unit___syncthreads_count_Positive_Predicate_One,
       Unit___syncthreads_count_Positive_Predicate_OddEven, Unit___syncthreads_count_Positive_Predicate_Negative,
       Unit___syncthreads_count_Positive_Predicate_Id, Unit_syncthreads_count]
    matrix: {kind: [counting]}
    steps:
      - use: reduce
      - check_buffer: {buffer: out, equals: "repeat(int32(count_nonzero(given, 1)), threads)"}
  - name: __syncthreads_and
    origin:
      [Unit___syncthreads_and_Positive_Predicate_Zero, Unit___syncthreads_and_Positive_Predicate_One,
       Unit___syncthreads_and_Positive_Predicate_OddEven, Unit___syncthreads_and_Positive_Predicate_Negative,
       Unit___syncthreads_and_Positive_Predicate_Id, Unit_syncthreads_and]
    matrix: {kind: [conjunction]}
    steps:
      - use: reduce
      - check_buffer: {buffer: out, equals: "repeat(int32(all(given, 1)), threads)"}
  - name: __syncthreads_or
    origin:
      [Unit___syncthreads_or_Positive_Predicate_Zero, Unit___syncthreads_or_Positive_Predicate_One,
       Unit___syncthreads_or_Positive_Predicate_OddEven, Unit___syncthreads_or_Positive_Predicate_Negative,
       Unit___syncthreads_or_Positive_Predicate_Id, Unit_syncthreads_or]
    matrix: {kind: [disjunction]}
    steps:
      - use: reduce
      - check_buffer: {buffer: out, equals: "repeat(int32(any(given, 1)), threads)"}
