title: Each branch of a graph waits for each kind of work before the launch, and each kind waits for it afterwards
tags: [ordering, graph]
kernels: [put.hip]
include: [work.blocks.yaml]
matrix:
  branch: [0, 1, 2]  # the one that writes `data`; the runtime may give each branch a stream of its own
  node: [kernel, memset, memcpy]
let:
  place: "'device'"
  kinds: "['kernel', 'memset', 'upload', 'device copy', '2D upload', 'stream write', 'graph']"
buffers:
  others: {memory: device, dtype: uint8, count: 3}
blocks:
  # Three branches, with a common root if `forked` and a common leaf if `joined`.
  build:
    parameters: [value, forked, joined]
    steps:
      - create_graph: fan
      - {when: forked, add_node: {name: root, graph: fan, empty: {}}}
      - repeat:
          for: i
          times: 3
          steps:
            - when: i != branch
              add_node: {name: "nodes[i]", graph: fan, kernel: {function: put, grid: 1, block: 1, args: [ptr(others) + i, 0]}}
            - when: i == branch and node == 'kernel'
              add_node: {name: "nodes[i]", graph: fan, kernel: {function: put, grid: 1, block: 1, args: [data, value]}}
            - when: i == branch and node == 'memset'
              add_node: {name: "nodes[i]", graph: fan, memset: {dst: data, value: value}}
            - when: i == branch and node == 'memcpy'
              add_node: {name: "nodes[i]", graph: fan, memcpy: {dst: data, src: "on_host[value - 1]"}}
            - {when: forked, add_edge: "root -> nodes[i]"}
      - {when: joined, add_node: {name: leaf, graph: fan, after: nodes, empty: {}}}
      - instantiate: {name: runnable, graph: fan}
steps:
  - use: prepare
  - create_stream: {name: s, flags: hipStreamNonBlocking}
sections:
  - name: after other work
    matrix: {forked: [true, false]}
    steps:
      - use: {block: build, with: {value: 2, forked: forked, joined: true}}
      - repeat:
          for: first
          in: kinds
          steps:
            - hold_stream: s
            - use: {block: write, with: {kind: first, value: 1, queue: s}}
            - launch_graph: {exec: runnable, stream: s}
            - release_stream: s
            - synchronize: s
            - check: data[0] == 2
              xfail:
                when: platform == 'amd' and hip_version >= (7, 2) and branch > 0 and not forked
                last_seen: 7.2
                reason: a root on another internal stream does not wait for the stream of the launch
  - name: before other work
    matrix: {joined: [true, false]}
    steps:
      - use: {block: build, with: {value: 1, forked: true, joined: joined}}
      - repeat:
          for: second
          in: kinds
          steps:
            - hold_stream: s
            - launch_graph: {exec: runnable, stream: s}
            - use: {block: write, with: {kind: second, value: 2, queue: s}}
            - release_stream: s
            - synchronize: s
            - check: data[0] == 2
