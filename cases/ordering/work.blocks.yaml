# Each kind of asynchronous work, made to write 1 or 2 to the first byte of `data`, so that the last writer shows.
# The case has the kernel `put`, and gives `place`, the kind of memory. Host functions and downloads need pinned memory.
blocks:
  prepare:
    steps:
      - let: {size: 32768}  # large enough for the copy engines
      - create_buffer: {name: data, memory: place, dtype: uint8, count: size, init: 0}
      - repeat:
          for: i
          times: 2
          steps:
            - create_buffer: {name: "on_host[i]", memory: pinned, dtype: uint8, count: size, init: i + 1}
            - create_buffer: {name: "on_device[i]", memory: device, dtype: uint8, count: size, init: i + 1}
            - create_graph: g
            - add_node: {name: only, graph: g, kernel: {function: put, grid: 1, block: 1, args: [data, i + 1]}}
            - instantiate: {name: "graphs[i]", graph: g}
  write:
    parameters: [kind, value, queue]
    steps:
      - when: kind == 'kernel'
        launch: {function: put, grid: 1, block: 1, args: [data, value], stream: queue}
      - when: kind == 'memset'
        memset: {dst: data, value: value, stream: queue}
      - when: kind == 'upload'
        memcpy: {dst: data, src: "on_host[value - 1]", stream: queue}
      - when: kind in ['device copy', 'download']
        memcpy: {dst: data, src: "on_device[value - 1]", stream: queue}
      - when: kind == '2D upload'
        hipMemcpy2DAsync: {dst: data, dpitch: 512, src: "on_host[value - 1]", spitch: 256, width: 128, height: 2,
                           kind: hipMemcpyHostToDevice, stream: queue}
      - when: kind == 'stream write'
        hipStreamWriteValue32: {stream: queue, ptr: data, value: value, flags: 0}
      - when: kind == 'graph'
        launch_graph: {exec: "graphs[value - 1]", stream: queue}
      - when: kind == 'host function'
        use: write_from_the_host
  write_from_the_host:
    steps:
      - create_callback: {name: writer, steps: [write_buffer: {buffer: data, value: userData}]}
      - hipLaunchHostFunc: {stream: queue, fn: writer, userData: value}
