# x + y, as n elements of the type T. They need linear.blocks.yaml and common.hip.
blocks:
  operands:
    steps:
      - let: {x: "random(n, 0, 1000)", y: "random(n, 0, 1000)"}
      - create_buffer: {name: left, memory: staging, dtype: T, count: n, init: x}
      - create_buffer: {name: right, memory: staging, dtype: T, count: n, init: y}
      - create_buffer: {name: out, memory: staging, dtype: T, count: n}
      - use: {block: device_side, with: {d: 0}}
  device_side:
    parameters: [d]
    steps:
      - create_buffer: {name: a, memory: device, dtype: T, count: n, device: d}
      - create_buffer: {name: b, memory: device, dtype: T, count: n, device: d}
      - create_buffer: {name: c, memory: device, dtype: T, count: n, device: d}
      - hipSetDevice: {deviceId: d}
      - create_stream: s
  upload:
    steps:
      - use: {block: copy, with: {dst: a, src: left, bytes: sizeof(a), kind: up}}
      - use: {block: copy, with: {dst: b, src: right, bytes: sizeof(b), kind: up}}
  check_sum:
    steps:
      - launch: {function: add<T>, grid: 1, block: n, args: [a, b, c, n], stream: s}
      - use: {block: copy, with: {dst: out, src: c, bytes: sizeof(c), kind: down}}
      - {when: call == 'async' or call == 'driver_async', synchronize: s}
      - check_buffer: {buffer: out, equals: x + y}
  # The first sum is still under way while the device `second` gets the operands of another.
  two_sums:
    steps:
      - use: operands
      - use: upload
      - launch: {function: add<T>, grid: 1, block: n, args: [a, b, c, n], stream: s}
      - let: {first: ptr(c), first_stream: s}
      - use: {block: device_side, with: {d: second}}
      - use: upload
      - use: check_sum
      - synchronize: first_stream
      - view_buffer: {name: earlier, at: first, memory: device, dtype: T, count: n}
      - check_buffer: {buffer: earlier, equals: x + y}
  # The device `second` takes its operands from the first device.
  hand_on:
    steps:
      - use: operands
      - use: upload
      - use: check_sum
      - let: {first_a: ptr(a), first_b: ptr(b)}
      - write_buffer: {buffer: out, value: -1}
      - use: {block: device_side, with: {d: second}}
      - use: {block: copy, with: {dst: a, src: first_a, bytes: sizeof(a), kind: kind}}
      - use: {block: copy, with: {dst: b, src: first_b, bytes: sizeof(b), kind: kind}}
      - use: check_sum
