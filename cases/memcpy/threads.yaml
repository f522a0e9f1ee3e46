title: Several threads can copy at once
tags: [memory]
kernels: [common.hip]
include: [linear.blocks.yaml, sum.blocks.yaml]
let: {n: 64, up: hipMemcpyHostToDevice, down: hipMemcpyDeviceToHost, across: hipMemcpyDeviceToDevice, staging: "'host'"}
sections:
  - name: into one stream
    origin: Unit_hipMemcpyAsync_hipMultiMemcpyMultiThread
    matrix: {call: [async], T: [int32, float64]}
    steps:
      - use: operands
      - create_stream: {name: shared, flags: hipStreamNonBlocking}
      - hipMemcpyAsync: {dst: a, src: left, sizeBytes: sizeof(a), kind: up, stream: shared}
      - threads:
          times: 4
          steps:
            - launch: {function: square<T>, grid: 1, block: n, args: [a, c, n], stream: shared}
            - hipMemcpyAsync: {dst: out, src: c, sizeBytes: sizeof(c), kind: down, stream: shared}
            - hipMemcpyAsync: {dst: b, src: a, sizeBytes: sizeof(a), kind: across, stream: shared}
      - synchronize: shared
      - check: out == x * x and b == x
  - name: each into a stream of its own
    origin: Unit_hipMemcpyAsync_hipMultiMemcpyMultiThreadMultiStream
    matrix: {call: [async], T: [int32, float64]}
    steps:
      - threads:
          times: 4
          steps:
            - use: operands
            - create_stream: {name: own, flags: hipStreamNonBlocking}
            - hipMemcpyAsync: {dst: a, src: left, sizeBytes: sizeof(a), kind: up, stream: own}
            - launch: {function: square<T>, grid: 1, block: n, args: [a, c, n], stream: own}
            - hipMemcpyAsync: {dst: out, src: c, sizeBytes: sizeof(c), kind: down, stream: own}
            - hipMemcpyAsync: {dst: b, src: a, sizeBytes: sizeof(a), kind: across, stream: own}
            - synchronize: own
            - check: out == x * x and b == x
  - name: with hipMemcpyWithStream, in each direction and on each device
    origin: Unit_hipMemcpyWithStream_MultiThread
    matrix: {call: [with_stream], T: [int32], second: [0, 1], kind: [across, hipMemcpyDefault]}
    skip: {when: second >= device_count, reason: needs two devices}
    steps:
      - {when: kind == hipMemcpyDefault, let: {up: kind, down: kind}}
      - threads: {times: 3, steps: [use: two_sums]}
      - threads:
          times: 3
          steps:
            - use: hand_on
            - hipMemcpyWithStream: {dst: right, src: left, sizeBytes: 4 * n, kind: hipMemcpyHostToHost, stream: s}
            - check_buffer: {buffer: right, equals: x}
  - name: with every function, to each device and between them
    origin: Unit_hipMemcpy_MultiThread-AllAPIs
    matrix: {call: [plain, async, driver, driver_async]}
    let: {last: device_count - 1, between: hipMemcpyDefault if call == 'plain' or call == 'async' else across}
    steps:
      - threads:
          times: 3
          for: t
          steps:
            - create_buffer: {name: h, memory: host, dtype: int32, count: n}
            - create_buffer: {name: near, memory: device, dtype: int32, count: n}
            - create_buffer: {name: far, memory: device, dtype: int32, count: n, device: last}
            - create_stream: s
            - repeat:
                for: trip
                in: [{first: ptr(near), then: ptr(far), x: arange(n) + t}, {first: ptr(far), then: ptr(near), x: t - arange(n)}]
                steps:
                  - write_buffer: {buffer: h, value: trip.x}
                  - use: {block: copy, with: {dst: trip.first, src: h, bytes: 4 * n, kind: up}}
                  - use: {block: copy, with: {dst: trip.then, src: trip.first, bytes: 4 * n, kind: between}}
                  - synchronize: s
                  - write_buffer: {buffer: h, value: -1000}
                  - use: {block: copy, with: {dst: h, src: trip.then, bytes: 4 * n, kind: down}}
                  - synchronize: s
                  - check_buffer: {buffer: h, equals: trip.x}
