title: Child graphs and disabled copies keep their order when the runtime spreads a graph over streams
tags: [regression, graph]
kernels: [common.hip]
source: |
  __global__ void slow_writer(int* out, const volatile int* go) {
    while (!*go) {}
    for (volatile int turn = 0; turn < 1000; turn = turn + 1) {}  // time for a reader that did not wait
    out[threadIdx.x] = 3 * threadIdx.x;
  }
buffers:
  go: {memory: pinned, dtype: int32, count: 1, init: 0}
  slow: {memory: device, dtype: int32, count: 32}
  spare: {memory: device, dtype: int32, count: 32}
  seen: {memory: device, dtype: int32, count: 32}
blocks:
  add_writer:
    parameters: [to]
    steps:
      - add_node: {name: writer, graph: to, kernel: {function: slow_writer, grid: 1, block: 32, args: [slow, go]}}
  add_reader:
    parameters: [to]
    steps:
      - add_node: {name: reader, graph: to, kernel: {function: copy<int>, grid: 1, block: 32, args: [slow, seen, 32]}}
  let_the_writer_end:
    steps:
      - write_buffer: {buffer: go, value: 1}
      - synchronize: device
steps:
  - create_graph: g
  - create_graph: inner
  - create_stream: s
# The order in which nodes are added decides their streams, and an empty node aside makes the runtime use several.
sections:
  - name: a node waits for a child graph
    steps:
      - use: {block: add_writer, with: {to: inner}}
      - add_node: {name: aside, graph: g, empty: {}}
      - use: {block: add_reader, with: {to: g}}
      - add_node: {name: child, graph: g, child: {graph: inner}}
      - add_edge: child -> reader
      - instantiate: {name: runnable, graph: g}
      - launch_graph: {exec: runnable, stream: s}
      - use: let_the_writer_end
      - check_buffer: {buffer: seen, equals: 3 * arange(32)}
        xfail:
          when: platform == 'amd' and hip_version <= (6, 4)
          reason: a node does not wait for a child graph that is on another stream
  - name: a child graph waits for a node
    steps:
      - use: {block: add_reader, with: {to: inner}}
      - add_node: {name: root, graph: g, empty: {}}
      - add_node: {name: child, graph: g, after: [root], child: {graph: inner}}
      - use: {block: add_writer, with: {to: g}}
      - add_edge: root -> writer -> child
      - instantiate: {name: runnable, graph: g}
      - launch_graph: {exec: runnable, stream: s}
      - use: let_the_writer_end
      - check_buffer: {buffer: seen, equals: 3 * arange(32)}
        xfail:
          when: platform == 'amd' and hip_version <= (6, 3)
          reason: a child graph does not wait for a node that is on another stream
  - name: a graph that ends in a copy waits for that copy's parent
    matrix: {enabled: [1, 0]}
    steps:
      - add_node: {name: last, graph: g, memcpy: {dst: spare, src: slow}}
      - use: {block: add_writer, with: {to: g}}
      - add_node: {name: aside, graph: g, empty: {}}
      - add_edge: writer -> last
      - instantiate: {name: runnable, graph: g}
      - hipGraphNodeSetEnabled: {hGraphExec: runnable, hNode: last, isEnabled: enabled}
      - launch_graph: {exec: runnable, stream: s}
      - launch: {function: copy<int>, grid: 1, block: 32, args: [slow, seen, 32], stream: s}
      - use: let_the_writer_end
      - check_buffer: {buffer: seen, equals: 3 * arange(32)}
        xfail:
          when: platform == 'amd' and hip_version <= (6, 4) and not enabled
          reason: the marker that stands in for a disabled 1D copy waits for nothing on other streams
  - name: a graph waits for a branch beside a child graph
    steps:
      - add_node: {name: root, graph: g, empty: {}}
      - add_node: {name: aside, graph: g, after: [root], empty: {}}
      - use: {block: add_writer, with: {to: g}}
      - add_edge: root -> writer
      - add_node: {name: child, graph: g, child: {graph: inner}}
      - instantiate: {name: runnable, graph: g}
      - launch_graph: {exec: runnable, stream: s}
      - launch: {function: copy<int>, grid: 1, block: 32, args: [slow, seen, 32], stream: s}
      - use: let_the_writer_end
      - check_buffer: {buffer: seen, equals: 3 * arange(32)}
        xfail:
          when: platform == 'amd' and hip_version <= (6, 4)
          reason: the end of a graph does not wait for a stream whose last node is a child graph
