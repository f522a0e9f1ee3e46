title: Tiles split a block into groups that shuffle and synchronise among themselves
tags: [cooperative_groups]
kernels: [groups.hip]
source: |
  // Part k of each result is for tiles of 2 << k threads.
  #define EACH_SIZE(call) call<2>(0), call<4>(1), call<8>(2), call<16>(3), call<32>(4)
  constexpr int n = 128;
  template <unsigned Size> __device__ auto tile_of() { return cg::tiled_partition<Size>(cg::this_thread_block()); }

  struct Getters {
    int *fixed, *dynamic, *meta;
    template <unsigned Size> __device__ void run(int k) {
      auto tile = tile_of<Size>();
      auto loose = cg::tiled_partition(cg::this_thread_block(), Size);
      fixed[k * n + place()] = 100 * tile.size() + tile.thread_rank();
      dynamic[k * n + place()] = 100 * loose.size() + loose.thread_rank();
      meta[k * n + place()] = 100 * tile.meta_group_size() + tile.meta_group_rank();
    }
  };
  __global__ void getters(int* fixed, int* dynamic, int* meta) { Getters g{fixed, dynamic, meta}; EACH_SIZE(g.run); }

  // Row d of a part is for a distance of d modulo the tile's size.
  template <class T> struct Shuffles {
    T value, *up, *down, *crossed, *picked;
    template <unsigned Size> __device__ void run(int k) {
      auto tile = tile_of<Size>();
      #pragma unroll 1
      for (unsigned d = 0; d < 32; d++) {
        unsigned at = (k * 32 + d) * n + place();
        up[at] = tile.shfl_up(value, d % Size);
        down[at] = tile.shfl_down(value, d % Size);
        crossed[at] = tile.shfl_xor(value, d % Size);
        picked[at] = tile.shfl(value, 3 * tile.thread_rank() + d);
      }
    }
  };
  template <class T> __global__ void shuffles(const T* in, T* up, T* down, T* crossed, T* picked) {
    Shuffles<T> s{in[place()], up, down, crossed, picked};
    EACH_SIZE(s.template run);
  }

  template <class T> struct Reversal {
    T *data, *staged;
    template <unsigned Size> __device__ void run(int k) {
      auto tile = tile_of<Size>();
      staged[place()] = data[k * n + place()];
      tile.sync();
      data[k * n + place()] = staged[place() ^ (Size - 1)];
      __syncthreads();
    }
  };
  template <class T> __global__ void reverse(T* data, T* global, bool in_shared) {
    __shared__ T shared[n];
    Reversal<T> r{data, in_shared ? shared : global};
    EACH_SIZE(r.template run);
  }
let: {n: 128}
blocks:
  check_short:
    parameters: [got, source]
    steps:
      - check: (got == x[source] + 1)[maximum(i, source) < 75]
sections:
  - name: sizes and ranks
    origin:
      - Unit_Thread_Block_Tile_Getters_Positive_Basic
      - Unit_Thread_Block_Tile_Dynamic_Getters_Positive_Basic
      - Unit_tiled_groups_metagrp_basic
    let: {i: arange(5 * n), size: 2 << i // n}
    buffers:
      fixed: {memory: device, dtype: int32, count: 5 * n}
      dynamic: {memory: device, dtype: int32, count: 5 * n}
      meta: {memory: device, dtype: int32, count: 5 * n}
    steps:
      - launch: {function: getters, grid: 2, block: [8, 4, 2], args: [fixed, dynamic, meta]}
      - check_buffer: {buffer: fixed, equals: 100 * size + i % size}
      - check_buffer: {buffer: dynamic, equals: 100 * size + i % size}
      - check_buffer: {buffer: meta, equals: 64 // size * 100 + i % 64 // size}
  - name: the last dynamic tile of a block is short
    origin: Unit_Thread_Block_Tile_Dynamic_Getters_Positive_Basic
    let: {i: arange(5 * n), size: 2 << i // n, rank: i % n}
    buffers:
      fixed: {memory: device, dtype: int32, count: 5 * n}
      dynamic: {memory: device, dtype: int32, count: 5 * n, init: 0}
      meta: {memory: device, dtype: int32, count: 5 * n}
    steps:
      - launch: {function: getters, grid: 1, block: 75, args: [fixed, dynamic, meta]}
      - check: dynamic == where(rank < 75, 100 * minimum(size, 75 - rank // size * size) + i % size, 0)
  - name: shuffles by every distance
    origin:
      - Unit_Thread_Block_Tile_Shfl_Up_Positive_Basic
      - Unit_Thread_Block_Tile_Shfl_Down_Positive_Basic
      - Unit_Thread_Block_Tile_Shfl_XOR_Positive_Basic
      - Unit_Thread_Block_Tile_Shfl_Positive_Basic
    matrix: {T: [int32, uint32, int64, uint64, float32, float64]}
    let:
      x: random(n, 0, 2 ** 24) * (1 if sizeof(T) == 4 else 2 ** 20 + 1)
      all: arange(5 * 32 * n)
      size: 2 << all // (32 * n)
      d: all // n % size
      i: all % n
      rank: i % size
    buffers:
      input: {memory: device, dtype: T, count: n, init: x}
      up: {memory: device, dtype: T, count: 160 * n}
      down: {memory: device, dtype: T, count: 160 * n}
      crossed: {memory: device, dtype: T, count: 160 * n}
      picked: {memory: device, dtype: T, count: 160 * n}
    steps:
      - launch: {function: shuffles<T>, grid: 2, block: [8, 4, 2], args: [input, up, down, crossed, picked]}
      - check_buffer: {buffer: up, equals: "x[where(rank >= d, i - d, i)]"}
      - check_buffer: {buffer: down, equals: "x[where(rank + d < size, i + d, i)]"}
      - check_buffer: {buffer: crossed, equals: "x[i ^ d]"}
      - check_buffer: {buffer: picked, equals: "x[i - rank + (3 * rank + d) % size]"}
      # A block of 75 ends inside a tile. Only what comes from a thread that exists is defined.
      - write_buffer: {buffer: input, value: x + 1}
      - launch: {function: shuffles<T>, grid: 1, block: 75, args: [input, up, down, crossed, picked]}
      - use: {block: check_short, with: {got: up, source: "where(rank >= d, i - d, i)"}}
      - use: {block: check_short, with: {got: down, source: "where(rank + d < size, i + d, i)"}}
      - use: {block: check_short, with: {got: crossed, source: i ^ d}}
      - use: {block: check_short, with: {got: picked, source: i - rank + (3 * rank + d) % size}}
  - name: the barrier
    origin: Unit_Thread_Block_Tile_Sync_Positive_Basic
    matrix: {T: [uint8, uint16, uint32], in_shared: [true, false]}
    let: {x: "random(5 * n, 0, 256)", i: arange(5 * n)}
    buffers:
      data: {memory: device, dtype: T, count: 5 * n, init: x}
      staged: {memory: device, dtype: T, count: n}
    steps:
      - launch: {function: reverse<T>, grid: 2, block: [8, 4, 2], args: [data, staged, in_shared]}
      - check_buffer: {buffer: data, equals: "x[i ^ (2 << i // n) - 1]"}
