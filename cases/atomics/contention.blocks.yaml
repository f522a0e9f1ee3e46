# A section has an `Op` of its source and a type `T` in its matrix, and `total` threads contend.
blocks:
  # `start` is a column with the first value of each of the 17 cells, and `turn` is a row. Of these a section makes its
  # `history`: what each cell holds after each turn.
  prepare:
    steps:
      - let:
          dtype: "'uint64' if T == 'ulong_t' else T"
          size: 9 * 128 // sizeof(dtype)
          places: concatenate([arange(9), arange(1, 9) * 128 // sizeof(dtype)])
          is_cell: isin(arange(size), places)
          start: astype(concatenate([[5], tile([0, -3, 2, 9, 100, 0x4545, 0xFFFF, -2 ** 16], 2)]), dtype)[:, newaxis]
          initial: astype(where(is_cell, start[cumsum(is_cell) - 1, 0], 77), dtype)
          turn: arange(total + 1)
          step: 3.125 if 'float' in T else 7
      - create_buffer: {name: on_device, memory: device, dtype: dtype, count: size}
      - create_buffer: {name: pinned, memory: pinned, dtype: dtype, count: size}
      - create_buffer: {name: managed, memory: managed, dtype: dtype, count: size}
      - create_buffer: {name: registered, memory: host, dtype: dtype, count: size}
      - create_buffer: {name: seen, memory: pinned, dtype: dtype, count: [4, 3, total]}
      - hipHostRegister: {hostPtr: registered, sizeBytes: sizeof(registered), flags: hipHostRegisterMapped}
      - hipHostGetDevicePointer: {devPtr: {out: mapped}, hstPtr: registered, flags: 0}

  reset:
    steps:
      - repeat:
          for: memory
          in: [on_device, pinned, managed, registered]
          steps: [write_buffer: {buffer: memory, value: initial}]
      - write_buffer: {buffer: seen, value: 88}

  # Kinds 0 to 3 are device, pinned, managed and registered memory.
  launch_part:
    parameters: [part, parts, stream]
    steps:
      - let: {addresses: "array([ptr(on_device), ptr(pinned), ptr(managed), mapped])[tile(kinds, 4)]"}
      - launch:
          function: in_global_memory<Op, T>
          grid: [total // parts // threads, len(kinds)]
          block: threads
          args: ["addresses[0]", "addresses[1]", "addresses[2]", "addresses[3]", seen, value, part * total // parts, total]
          stream: stream

  # In whatever order the threads came, each cell went through its history, and each value but the last was found once.
  verify:
    parameters: [used]
    steps:
      - let:
          cells: array([on_device, pinned, managed, registered])[used]
          last: cells[:, places]
          wanted: astype(history, dtype)
          found: seen[:len(used)]
          ranks: arange(8)[:, newaxis] + arange(0, total, 8)
          by_cell: concatenate([found[:, 1][:, ranks], found[:, 2][:, ranks]], 1)
      - check: sort(concatenate([found[:, 0], last[:, :1]], 1), 1) == sort(wanted[0])
      - check: sort(concatenate([by_cell, last[:, 1:, newaxis]], 2), 2) == sort(wanted[1:, :total // 8 + 1], 1)
      - check: last == concatenate([wanted[:1, total], wanted[1:, total // 8]])
        when: "'xchange' not in Op"
      - check: cells[:, ~is_cell] == 77

  in_one_kernel:
    parameters: [value, history]
    steps:
      - use: reset
      - use: {block: launch_part, with: {part: 0, parts: 1, stream: nullptr}}
      - synchronize: device
      - use: {block: verify, with: {used: kinds}}
      - use: reset
      - launch: {function: "in_shared_memory<Op, T>", grid: 1, block: total, args: [on_device, seen, value]}
      - synchronize: device
      - use: {block: verify, with: {used: [0]}}

  # Two kernels on each device, each on a stream of its own.
  in_several_kernels:
    parameters: [devices]
    steps:
      - use: reset
      - repeat:
          for: index
          times: 2 * devices
          steps:
            - hipSetDevice: {deviceId: index // 2}
            - create_stream: streams[index]
            - use: {block: launch_part, with: {part: index, parts: 2 * devices, stream: "streams[index]"}}
      - repeat: {for: each, in: streams, steps: [synchronize: each]}
      - use: {block: verify, with: {used: kinds}}

  on_one_device:
    parameters: [value, history]
    steps:
      - use: {block: in_one_kernel, with: {value: value, history: history}}
      - use: {block: in_several_kernels, with: {devices: 1}}

  on_two_devices:
    parameters: [value, history]
    steps:
      - use: {block: in_several_kernels, with: {devices: 2}}
