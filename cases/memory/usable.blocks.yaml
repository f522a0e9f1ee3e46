blocks:
  # A kernel can read and write the first n ints at p.
  check_usable:
    parameters: [p, n]
    steps:
      - view_buffer: {name: ints, at: p, memory: device, dtype: int32, count: n}
      - write_buffer: {buffer: ints, value: arange(n)}
      - launch: {function: increment<int>, grid: 2, block: 64, args: [ints, n]}
      - check_buffer: {buffer: ints, equals: arange(n) + 1}
