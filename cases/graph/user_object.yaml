title: A user object's destructor runs once, when its last reference is released
tags: [graph]
include: [user_object.blocks.yaml]
buffers:
  resource: {memory: host, dtype: int32, count: 1}
sections:
  - name: all references at once
    origin:
      - Unit_hipUserObjectCreate_Functional_1
      - Unit_hipUserObjectCreate_Functional_2
      - Unit_hipUserObjectCreate_Functional_4
    matrix: {initial: [1, 5], retained: [0, 8]}
    steps:
      - use: {block: create_object, with: {references: initial, payload: ptr(resource)}}
      - {hipUserObjectRetain: {object: object, count: retained}, when: retained > 0}
      - use: check_alive
      - hipUserObjectRelease: {object: object, count: initial + retained}
      - use: check_destroyed
  - name: the last reference apart
    origin: Unit_hipUserObjectCreate_Functional_3
    matrix: {retained: [1, 8], payload: [ptr(resource), nullptr]}
    steps:
      - use: {block: create_object, with: {references: 1, payload: payload}}
      - hipUserObjectRetain: {object: object, count: retained}
      - hipUserObjectRelease: {object: object, count: retained}
      - use: check_alive
      - hipUserObjectRelease: {object: object, count: 1}
      - use: check_destroyed
  - name: creating with bad arguments
    let: {no_sync: hipUserObjectNoDestructorSync}
    steps:
      - create_callback: unused
      - hipUserObjectCreate: {object_out: nullptr, ptr: resource, destroy: unused, initialRefcount: 1, flags: no_sync}
        expect_error: hipErrorInvalidValue
      - hipUserObjectCreate: {object_out: {out: o}, ptr: resource, destroy: nullptr, initialRefcount: 1, flags: no_sync}
        expect_error: hipErrorInvalidValue
      - hipUserObjectCreate: {object_out: {out: o}, ptr: resource, destroy: unused, initialRefcount: 1, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipUserObjectCreate: {object_out: {out: o}, ptr: resource, destroy: unused, initialRefcount: 1, flags: 9}
        expect_error: hipErrorInvalidValue
      - hipUserObjectCreate: {object_out: {out: o}, ptr: resource, destroy: unused, initialRefcount: 0, flags: no_sync}
        expect_error: hipErrorInvalidValue
      - use: check_alive
  - name: creating with more than INT_MAX references
    steps:
      - create_callback: unused
      - hipUserObjectCreate:
          {object_out: {out: o}, ptr: resource, destroy: unused, initialRefcount: 2**31,
           flags: hipUserObjectNoDestructorSync}
        expect_error: hipErrorInvalidValue
        xfail: {when: platform == 'nvidia', code: hipSuccess, reason: CUDA 13 accepts it}
  - name: retaining and releasing with bad arguments
    origin: Unit_hipUserObjectRelease_Negative
    matrix: {bad_count: [0, 2**31]}
    steps:
      - use: {block: create_object, with: {references: 1, payload: ptr(resource)}}
      - hipUserObjectRetain: {object: nullptr, count: 1}
        expect_error: hipErrorInvalidValue
      - hipUserObjectRetain: {object: object, count: bad_count}
        expect_error: hipErrorInvalidValue
      - hipUserObjectRelease: {object: nullptr, count: 1}
        expect_error: hipErrorInvalidValue
      - hipUserObjectRelease: {object: object, count: bad_count}
        expect_error: hipErrorInvalidValue
      - use: check_alive
      - hipUserObjectRelease: {object: object, count: 1}
      - use: check_destroyed
