title: Memory that one stream allocated and another has yet to free is not handed out again
tags: [regression, memory]
kernels: [common.hip]
buffers:
  seen: {memory: pinned, dtype: int32, count: 32}
steps:
  - create_stream: owner
  - create_stream: user
  - hipMallocAsync: {dev_ptr: {out: first}, size: sizeof(seen), stream: owner}
  - launch: {function: fill<int>, grid: 1, block: 32, args: [first, 1, 32], stream: owner}
  - synchronize: owner
  - hold_stream: user
  - launch: {function: copy<int>, grid: 1, block: 32, args: [first, seen, 32], stream: user}
  - hipFreeAsync: {dev_ptr: first, stream: user}
  - hipMallocAsync: {dev_ptr: {out: second}, size: sizeof(seen), stream: owner}
  - launch: {function: fill<int>, grid: 1, block: 32, args: [second, 2, 32], stream: owner}
  - release_stream: user
  - synchronize: device
  - check_buffer: {buffer: seen, equals: 1}
    xfail: {when: platform == 'amd', last_seen: 7.2, reason: the stream that allocated the memory may reuse it at once}
