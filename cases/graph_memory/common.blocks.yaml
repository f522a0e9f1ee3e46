blocks:
  # Names `places`: the graphs and dependency lists that every function that adds a node must refuse.
  list_bad_places:
    steps:
      - create_graph: scratch
      - create_graph: other
      - add_node: {name: own, graph: scratch, empty: {}}
      - add_node: {name: foreign, graph: other, empty: {}}
      - let:
          places:
            - {graph: nullptr, after: nullptr, count: 0}
            - {graph: scratch, after: nullptr, count: 1}
            - {graph: scratch, after: nullptr, count: 0x7fffffff}
            - {graph: scratch, after: [own, nullptr], count: 2}
            - {graph: scratch, after: [own, own], count: 2}
            - {graph: scratch, after: [foreign], count: 1}
  launch_and_wait:
    steps:
      - launch_graph: {exec: e, stream: hipStreamPerThread}
      - hipStreamSynchronize: {stream: hipStreamPerThread}
  # Makes `first` the current device and lets it reach the memory of the other one.
  enable_peer:
    parameters: [first]
    steps:
      - hipSetDevice: {deviceId: first}
      - hipDeviceCanAccessPeer: {canAccessPeer: {out: reachable}, deviceId: first, peerDeviceId: 1 - first}
      - hipDeviceEnablePeerAccess: {peerDeviceId: 1 - first, flags: 0}
        when: reachable
