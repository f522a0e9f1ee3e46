title: Giving away references that one does not own is no error, and the destructor still runs once
tags: [graph]
skip: {when: platform == 'nvidia', reason: CUDA leaves it undefined}
kernels: [common.hip]
include: [sum.blocks.yaml, user_object.blocks.yaml]
buffers:
  a: {memory: host, dtype: int32, count: 200, init: "random(200, -999, 999)"}
  b: {memory: host, dtype: int32, count: 200, init: arange(200) * 7}
  total: {memory: host, dtype: int32, count: 200}
  a_dev: {memory: device, dtype: int32, count: 200}
  b_dev: {memory: device, dtype: int32, count: 200}
  total_dev: {memory: device, dtype: int32, count: 200}
steps:
  - use: build_sum
sections:
  - name: the caller releases too many
    origin: [Unit_hipUserObj_Negative_Test, Unit_hipUserObjectRelease_Negative]
    matrix: {excess: [4, 0x7fffffff]}
    steps:
      - use: {block: create_object, with: {references: 2, payload: ptr(a)}}
      - hipUserObjectRelease: {object: object, count: excess}
      - hipUserObjectRetain: {object: object, count: 1}
      - use: check_alive
      - hipUserObjectRelease: {object: object, count: 3}
      - use: check_destroyed
  - name: a graph takes and releases too many
    origin:
      - Unit_hipGraphRetainUserObject_Negative_Basic
      - Unit_hipGraphRetainUserObject_Negative_Null_Object
    matrix: {payload: [ptr(a), nullptr], flags: [0, hipGraphUserObjectMove]}
    steps:
      - use: {block: create_object, with: {references: 1, payload: payload}}
      - hipGraphRetainUserObject: {graph: g, object: object, count: 2, flags: hipGraphUserObjectMove}
      - hipGraphReleaseUserObject: {graph: g, object: object, count: 4}
      - hipGraphRetainUserObject: {graph: g, object: object, count: 8, flags: flags}
      - use: check_alive
      - hipGraphReleaseUserObject: {graph: g, object: object, count: 1}
      - hipUserObjectRelease: {object: object, count: 1}
      - {hipGraphReleaseUserObject: {graph: g, object: object, count: 7}, when: flags == 0}
      - destroy: g
      - use: check_destroyed
  - name: a moved reference is released by the graph and then by the caller
    origin: Unit_hipGraphRetainUserObject_Functional_1
    steps:
      - use: {block: create_object, with: {references: 1, payload: ptr(a)}}
      - hipGraphRetainUserObject: {graph: g, object: object, count: 1, flags: hipGraphUserObjectMove}
      - hipGraphReleaseUserObject: {graph: g, object: object, count: 1}
      - hipUserObjectRelease: {object: object, count: 1}
      - destroy: g
      - use: check_destroyed
  - name: the largest count
    origin: [Unit_hipGraphRetainUserObject_Negative, Unit_hipGraphReleaseUserObject_Negative]
    steps:
      - use: {block: create_object, with: {references: 1, payload: ptr(a)}}
      - hipGraphRetainUserObject: {graph: g, object: object, count: 0x7fffffff, flags: hipGraphUserObjectMove}
      - hipGraphReleaseUserObject: {graph: g, object: object, count: 0x7fffffff}
      - use: check_alive
      - hipUserObjectRelease: {object: object, count: 1}
      - destroy: g
      - use: check_destroyed
  - name: moved references are released by the caller and by a clone
    origin:
      - Unit_hipGraphClone_hipUserObject_hipGraphUserObject
      - Unit_hipGraphClone_hipUserObject_hipGraphUserObject_Negative
    matrix: {owner: [0, 1], releaser: [0, 1]}
    steps:
      - clone_graph: clone
      - let: {graphs: [g, clone]}
      - use: {block: create_object, with: {references: 2, payload: ptr(a)}}
      - hipUserObjectRetain: {object: object, count: 3}
      - hipGraphRetainUserObject: {graph: "graphs[owner]", object: object, count: 2, flags: hipGraphUserObjectMove}
      - hipUserObjectRelease: {object: object, count: 5}
      - hipGraphReleaseUserObject: {graph: "graphs[releaser]", object: object, count: 2}
      - destroy: g
      - destroy: clone
      - use: check_destroyed
  - name: moved references are released by the caller and by a parent
    origin: [Unit_hipGraphChild_hipUserObject_hipGraphUserObject, Unit_hipGraphRetainUserObject_Functional_2]
    matrix: {owner: [0, 1], releaser: [0, 1]}
    steps:
      - create_graph: parent
      - let: {graphs: [g, parent]}
      - use: {block: create_object, with: {references: 3, payload: ptr(a)}}
      - hipUserObjectRetain: {object: object, count: 4}
      - hipGraphRetainUserObject: {graph: "graphs[owner]", object: object, count: 4, flags: hipGraphUserObjectMove}
      - add_node: {name: embedded, graph: parent, child: {graph: g}}
      - instantiate: {name: exec, graph: parent}
      - use: {block: launch_sum, with: {executable: exec, queue: nullptr}}
      - hipUserObjectRelease: {object: object, count: 7}
      - hipGraphReleaseUserObject: {graph: "graphs[releaser]", object: object, count: 4}
      - use: check_alive
      - destroy: exec
      - destroy: g
      - destroy: parent
      - use: check_destroyed
