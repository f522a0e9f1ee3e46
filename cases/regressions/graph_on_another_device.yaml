title: A graph of several branches runs on a stream of another device than the one that instantiated it
tags: [regression, graph]
skip: {when: device_count < 2, reason: needs two devices}
matrix: {branches: [1, 2, 3]}
steps:
  - create_stream: s
  - hipSetDevice: {deviceId: 1}
  - create_graph: g
  - create_callback: visit
  - repeat: {for: i, times: branches, steps: [add_node: {name: "roots[i]", empty: {}}]}
  - add_node: {name: last, after: roots, host: {function: visit}}
  - instantiate: runnable
  - launch_graph: {exec: runnable, stream: s}
    xfail:
      when: platform == 'amd' and hip_version >= (7, 2) and branches > 1
      last_seen: 7.2
      status: crash
      reason: it crashes on a stream of another device when the graph has several branches
  - synchronize: s
  - check: callbacks == [visit]
