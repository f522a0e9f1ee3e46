blocks:
  # Queues output[row] = input[row] ** 2 by way of data[row]. A row is 64 int32s.
  square_row:
    parameters: [s, row]
    steps:
      - memcpy: {dst: ptr(data) + 256 * row, src: ptr(input) + 256 * row, bytes: 256, kind: hipMemcpyDefault, stream: s}
      - launch:
          {function: square<int>, grid: 1, block: 64,
           args: [ptr(data) + 256 * row, ptr(data) + 256 * row, 64], stream: s}
      - memcpy:
          {dst: ptr(output) + 256 * row, src: ptr(data) + 256 * row, bytes: 256, kind: hipMemcpyDefault, stream: s}
