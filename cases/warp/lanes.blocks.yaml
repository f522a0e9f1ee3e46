# A case names `threads` and `blocks`, and then a `group` for each thread: lanes work with those of their warp that have the
# same, and those of group -1 leave at once.
blocks:
  number_the_lanes:
    steps:
      - let:
          size: device.warpSize
          n: blocks * threads
          i: arange(n)
          block: i // threads
          lane: i % threads % size
          noise: (i + 1) ** 3 * 0x9E3779B1 >> 12

  # `peers` has a row for each thread, which says of each lane whether it works with it.
  find_peers:
    steps:
      - let:
          active: group >= 0
          others: minimum((i - lane)[:, newaxis] + arange(size), n - 1)
          peers: (group[others] == group[:, newaxis]) & ((i % threads - lane)[:, newaxis] + arange(size) < threads)
          bits: uint64(1 << arange(size))
          mask: sum(peers * bits, 1)
      - create_buffer: {name: masks, memory: device, dtype: uint64, count: n, init: mask * active}

  # What a lane reads from one that is not its peer is undefined.
  shuffle:
    steps:
      - let:
          width: array([0, 2, 4, 8, 16, 32, size])[block % 7]
          span: where(width == 0, size, width)
          by: noise % where(i % 4 == 0, size, span)
          start: lane // span * span
          sources:
            - start + by % span
            - where(lane - by >= start, lane - by, lane)
            - where(lane + by < start + span, lane + by, lane)
            - where(lane ^ by < start + span, lane ^ by, lane)
          source: array(sources)
          defined: active & peers[i, source]
          bytes: 2 if '16' in T else 4 if T in ['int32', 'uint32', 'float32', 'half2_t'] else 8
          values: uint64(noise * 0x100000001B3) & 2 ** (8 * bytes) - 1
      - create_buffer: {name: input, memory: device, dtype: uint64, count: n, init: values}
      - create_buffer: {name: arguments, memory: device, dtype: int32, count: n, init: by}
      - create_buffer: {name: widths, memory: device, dtype: int32, count: n, init: width}
      - create_buffer: {name: out, memory: device, dtype: uint64, count: [4, n]}
      - launch: {function: shuffle<T>, grid: blocks, block: shape, args: [masks, input, arguments, widths, out]}
      - check: out[defined] == values[(i - lane + source)[defined]]

  vote:
    steps:
      - let:
          predicates: array([i * 0, i * 0 - 1, lane % 2, 7 * (lane < size // 2), lane == 20, lane != 20, noise % 3])
          predicate: predicates[block % 7, i]
          ayes: sum((peers & (predicate[others] != 0)) * bits, 1)
      - create_buffer: {name: input, memory: device, dtype: int32, count: n, init: predicate}
      - create_buffer: {name: out, memory: device, dtype: uint64, count: [3, n]}
      - launch: {function: vote, grid: blocks, block: shape, args: [masks, input, out]}
      - check: out[0][active] == ayes[active]
      - check: out[1][active] == (ayes != 0)[active]
      - check: out[2][active] == (ayes == mask)[active]
