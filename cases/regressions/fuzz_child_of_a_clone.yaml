title: A child node of a clone takes its parameters from the graph that was cloned
tags: [regression, graph]
buffers:
  data: {memory: device, dtype: int32, count: 16}
steps:
  - create_graph: original
  - clone_graph: {name: clone, graph: original}
  - add_node: {name: fill, graph: original, memset: {dst: data, value: 1}}
  - add_node: {name: embedded, graph: clone, child: {graph: original}}
  - instantiate: {name: runnable, graph: clone}
  - set_params: {node: fill, memset: {dst: data, value: 2}}
  - set_params: {node: embedded, exec: runnable, child: {graph: original}}
    xfail:
      when: platform == 'amd' and hip_version >= (7, 2)
      last_seen: 7.2
      code: hipErrorUnknown
      reason: the graph from which the parent was cloned is refused
  - launch_graph: runnable
  - synchronize: device
  - check_buffer: {buffer: data, equals: 2}
