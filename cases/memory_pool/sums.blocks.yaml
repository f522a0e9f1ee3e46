# Job number `job` adds two rows of 64 ints in memory from a pool, in the stream `s`. They need pool.blocks.yaml and common.hip.
blocks:
  prepare:
    parameters: [jobs]
    steps:
      - let: {x: "reshape(random(jobs * 128, 0, 1000), [jobs, 2, 64])"}
      - create_buffer: {name: operands, memory: pinned, dtype: int32, count: [jobs, 2, 64], init: x}
      - create_buffer: {name: sums, memory: pinned, dtype: int32, count: [jobs, 64]}
  upload:
    steps:
      - use: {block: allocate, with: {bytes: 256}}
      - let: {a: p}
      - use: {block: allocate, with: {bytes: 256}}
      - let: {b: p}
      - use: {block: allocate, with: {bytes: 256}}
      - let: {c: p, row: ptr(operands) + 512 * job}
      - hipMemcpyAsync: {dst: a, src: row, sizeBytes: 256, kind: hipMemcpyHostToDevice, stream: s}
      - hipMemcpyAsync: {dst: b, src: row + 256, sizeBytes: 256, kind: hipMemcpyHostToDevice, stream: s}
  compute:
    steps:
      - launch: {function: add<int>, grid: 1, block: 64, args: [a, b, c, 64], stream: s}
      - hipMemcpyAsync: {dst: ptr(sums) + 256 * job, src: c, sizeBytes: 256, kind: hipMemcpyDeviceToHost, stream: s}
  free:
    steps:
      - repeat: {for: each, in: [a, b, c], steps: [hipFreeAsync: {dev_ptr: each, stream: s}]}
  run_job:
    parameters: [job, s]
    steps: [use: upload, use: compute, use: free]
  check_sums:
    steps:
      - check_buffer: {buffer: sums, equals: "x[:, 0] + x[:, 1]"}
