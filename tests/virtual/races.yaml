# Each section's name begins with what must come of it: `passes`, or the cause of its failure.
title: Races and lifetimes
source: |
  __global__ void put(char* to, int index) { to[index] = 1; }
  __global__ void put_alternate(char* to, int first) { to[2 * threadIdx.x + first] = 1; }
  __global__ void get(char* to, const char* from) { to[threadIdx.x] = from[threadIdx.x]; }
  __global__ void count(int* to) { atomicAdd(to, 1); }
  __global__ void produce(char* data, int* flag) { *data = 7; __threadfence_system(); *(volatile int*)flag = 1; }
  __global__ void consume(char* data, volatile int* flag) { while (!*flag) {} __threadfence(); *data += 1; }
  __global__ void locked(char* data, int* lock) {
    while (atomicCAS(lock, 0, 1)) {}
    __threadfence();
    *data += 1;
    __threadfence();
    atomicExch(lock, 0);
  }
  __global__ void chatter(int who) { printf("from %d\n", who); }
  __global__ void add_unsafely(float* to) { unsafeAtomicAdd(to, 1.0f); }
buffers:
  data: {memory: device, dtype: uint8, count: 40000, init: 0}
  other: {memory: device, dtype: uint8, count: 128, init: 0}
  flag: {memory: device, dtype: int32, count: 1, init: 0}
  pinned: {memory: pinned, dtype: uint8, count: 40000, init: 0}
blocks:
  put: {parameters: [to, index, s], steps: [launch: {function: put, grid: 1, block: 1, args: [to, index], stream: s}]}
  map_read_only:
    steps:
      - let: {here: {type: hipMemLocationTypeDevice, id: 0}, page: 1 << 21}
      - hipMemCreate: {handle: {out: handle}, size: page, prop: {type: hipMemAllocationTypePinned, location: here}, flags: 0}
      - hipMemAddressReserve: {ptr: {out: p}, size: page, alignment: 0, addr: nullptr, flags: 0}
      - hipMemMap: {ptr: p, size: page, offset: 0, handle: handle, flags: 0}
      - hipMemSetAccess: {ptr: p, size: page, desc: {location: here, flags: hipMemAccessFlagsProtRead}, count: 1}
steps:
  - create_stream: {name: a, flags: hipStreamNonBlocking}
  - create_stream: {name: b, flags: hipStreamNonBlocking}
sections:
  - name: race of two writers
    steps:
      - launch: {function: put, grid: 1, block: 1, args: [data, 20001], stream: a}  # the first writer
      - memset: {dst: data, value: 1, stream: b}  # the second writer
  - name: race of a download with a writer, although the host waits for only one
    steps:
      - memcpy: {dst: pinned, src: data, stream: a}
      - use: {block: put, with: {to: data, index: 39999, s: b}}
      - synchronize: b
      - check: pinned[0] == 0
  - name: race with work from before a wait for another stream
    steps:
      - use: {block: put, with: {to: pinned, index: 0, s: a}}
      - use: {block: put, with: {to: other, index: 0, s: b}}
      - synchronize: b
      - use: {block: put, with: {to: pinned, index: 0, s: b}}
  - name: race with work after the event
    steps:
      - create_event: done
      - record_event: {event: done, stream: a}
      - use: {block: put, with: {to: data, index: 0, s: a}}
      - wait_event: {event: done, stream: b}
      - use: {block: put, with: {to: data, index: 0, s: b}}
  - name: race of an atomic with a memset
    steps:
      - launch: {function: count, grid: 1, block: 1, args: [flag], stream: a}
      - memset: {dst: flag, value: 0, stream: b}
  - name: race behind a held stream
    steps:
      - use: {block: put, with: {to: pinned, index: 0, s: a}}
      - hold_stream: b
      - use: {block: put, with: {to: pinned, index: 0, s: b}}
      - release_stream: b
      - synchronize: device
  - name: race in a surface
    skip: {when: not device.maxTexture1D, reason: no images}
    steps:
      - create_buffer: {name: texels, memory: pinned, dtype: int32, count: [4, 4], init: 0}
      - create_buffer: {name: copied, memory: device, dtype: int32, count: [4, 4]}
      - create_array: {name: picture, like: texels}
      - hipMemcpy2DToArrayAsync:
          {dst: picture, wOffset: 0, hOffset: 0, src: texels, spitch: 16, width: 16, height: 4, kind: hipMemcpyDefault, stream: a}
      - hipMemcpy2DFromArrayAsync:
          {dst: copied, dpitch: 16, src: picture, wOffset: 0, hOffset: 0, width: 16, height: 4, kind: hipMemcpyDefault, stream: b}
  - name: check of a result that nothing waits for
    steps:
      - use: {block: put, with: {to: pinned, index: 0, s: a}}
      - use: {block: put, with: {to: other, index: 0, s: b}}
      - synchronize: b
      - check: pinned[0] == 1
  - name: passes with alternate bytes
    steps:
      - launch: {function: put_alternate, grid: 1, block: 64, args: [data, 0], stream: a}
      - launch: {function: put_alternate, grid: 1, block: 64, args: [data, 1], stream: b}
      - memset: {dst: ptr(data) + 128, value: 1, count: 3, stream: a}
      - memset: {dst: ptr(data) + 131, value: 1, count: 3, stream: b}
      - synchronize: device
      - check: all(data[:134] == 1)
  - name: passes with two readers
    steps:
      - launch: {function: get, grid: 1, block: 64, args: [other, data], stream: a}
      - memcpy: {dst: pinned, src: data, stream: b}
  - name: passes with atomics
    steps:
      - repeat: {for: s, in: [a, b], steps: [launch: {function: count, grid: 1, block: 8, args: [flag], stream: s}]}
      - synchronize: device
      - check: flag[0] == 16
  - name: passes with a polled flag
    matrix: {awaited: [a, b]}
    steps:
      - launch: {function: consume, grid: 1, block: 1, args: [data, flag], stream: b}
      - launch: {function: produce, grid: 1, block: 1, args: [data, flag], stream: a}
      - synchronize: awaited
      - synchronize: device
      - check: data[0] == 8
  - name: passes with a lock
    steps:
      - repeat: {for: s, in: [a, b], steps: [launch: {function: locked, grid: 1, block: 1, args: [data, flag], stream: s}]}
      - synchronize: device
      - check: data[0] == 2
  - name: passes with printf from two streams
    steps:
      - repeat: {for: s, in: [a, b, a, b], steps: [launch: {function: chatter, grid: 1, block: 1, args: [1], stream: s}]}
  - name: passes with pool memory that changes streams
    steps:
      - repeat:
          for: s
          in: [a, b, a, a, b]
          steps:
            - hipMallocAsync: {dev_ptr: {out: p}, size: 10, stream: s}
            - use: {block: put, with: {to: p, index: 9, s: s}}
            - hipFreeAsync: {dev_ptr: p, stream: s}
  - name: passes with a read of a read-only mapping
    steps:
      - use: map_read_only
      - launch: {function: get, grid: 1, block: 64, args: [data, p]}
      - synchronize: device
  - name: device fault past pool memory
    steps:
      - hipMallocAsync: {dev_ptr: {out: p}, size: 10, stream: a}
      - use: {block: put, with: {to: p, index: 10, s: a}}
  - name: device fault after hipFreeAsync
    steps:
      - hipMallocAsync: {dev_ptr: {out: p}, size: 10, stream: a}
      - hipFreeAsync: {dev_ptr: p, stream: a}
      - use: {block: put, with: {to: p, index: 0, s: a}}
  - name: device fault past a graph's allocation
    steps:
      - create_graph: g
      - add_node: {name: take, alloc: {out: p, bytes: 16}}
      - add_node: {name: overrun, after: take, kernel: {function: put, grid: 1, block: 1, args: [p, 16]}}
      - run_graph: g
  - name: device fault in a read-only mapping
    steps:
      - use: map_read_only
      - use: {block: put, with: {to: p, index: 5, s: a}}
      - synchronize: a
  - name: device fault of an unsafe atomic in fine-grained memory
    skip: {when: "'gfx90a' not in device.gcnArchName", reason: only gfx90a loses them}
    steps:
      - launch: {function: add_unsafely, grid: 1, block: 1, args: [data]}
      - synchronize: device
      - launch: {function: add_unsafely, grid: 1, block: 1, args: [pinned]}
  - name: device fault of work that a failed check had not waited for
    steps:
      - use: {block: put, with: {to: data, index: 40000, s: a}}
      - check: pinned[0] == 1
  - name: device fault in a context that is no longer current
    steps:
      - hipCtxGetCurrent: {ctx: {out: first}}
      - hipCtxCreate: {ctx: {out: second}, flags: 0, device: 1}
      - hipCtxSetCurrent: {ctx: second}
      - use: {block: put, with: {to: pinned, index: 40000, s: nullptr}}
      - hipCtxSetCurrent: {ctx: first}
  - name: race before a skip
    steps:
      - use: {block: put, with: {to: data, index: 0, s: a}}
      - use: {block: put, with: {to: data, index: 0, s: b}}
      - skip: {reason: it must not hide the race}
