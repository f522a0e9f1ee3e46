title: Each section's name begins with the status that it must get
timeout: 3
blocks:
  wrong:
    steps:
      - check: 1 == 2
sections:
  - name: xfail at its step
    steps:
      - create_stream: s
      - {check: 1 == 2, xfail: {reason: known}}
  - name: fail before the marked step
    steps:
      - hipSetDevice: {deviceId: 99}
      - {check: 1 == 2, xfail: {reason: known}}
  - name: fail after the marked step
    steps:
      - {check: 1 == 1, xfail: {reason: known, race: true}}
      - check: 1 == 2
  - name: fail where the mark does not apply
    steps:
      - {check: 1 == 2, xfail: {reason: known, when: platform == 'nvidia'}}
  - name: error is never a known bug
    steps:
      - {check: 1 + 1, xfail: {reason: known}}
  - name: xfail with its code under another name
    steps:
      - hipMalloc: {ptr: {out: p}, size: 2**60}
        xfail: {reason: known, code: hipErrorMemoryAllocation}
  - name: fail with another code
    steps:
      - hipSetDevice: {deviceId: 99}
        xfail: {reason: known, code: hipErrorInvalidValue}
  - name: xfail of a crash
    steps:
      - {check: "peek(8, 'int') == 0", xfail: {reason: known, status: crash}}
  - name: crash where a failure is known
    steps:
      - {check: "peek(8, 'int') == 0", xfail: {reason: known}}
  - name: crash after the marked step
    steps:
      - {check: 1 == 1, xfail: {reason: known, status: crash, race: true}}
      - check: peek(8, 'int') == 0
  - name: fail where a crash is known
    steps:
      - {check: 1 == 2, xfail: {reason: known, status: crash}}
  - name: xpass of a stale mark
    steps:
      - {check: 1 == 1, xfail: {reason: stale}}
  - name: xpass of a stale mark before a known crash
    steps:
      - {check: 1 == 1, xfail: {reason: stale}}
      - {check: "peek(8, 'int') == 0", xfail: {reason: known, status: crash}}
  - name: pass of a race
    steps:
      - {check: 1 == 1, xfail: {reason: known, race: true}}
  - name: pass as a fix
    steps:
      - {check: 1 == 1, xfail: {reason: an old bug, last_seen: 5.7}}
  - name: xfail after it was last seen
    steps:
      - {check: 1 == 2, xfail: {reason: known, last_seen: 5.7}}
  - name: xpass before it was last seen
    steps:
      - {check: 1 == 1, xfail: {reason: stale, last_seen: 99.0}}
  - name: xfail in a later turn
    steps:
      - repeat: {for: i, times: 3, steps: [{check: i < 2, xfail: {reason: known}}]}
  - name: xfail inside a marked block
    steps:
      - {use: wrong, xfail: {reason: known}}
  - name: xfail above the steps
    xfail: {reason: known}
    steps:
      - check: 1 == 1
      - check: 1 == 2
  - name: fail with a mark above the steps
    xfail: {reason: known}
    steps:
      - check: 1 == 2
      - check: 1 == 2
  - name: skip as a step
    steps:
      - hipGetDeviceCount: {count: {out: n}}
      - skip: {when: n < 99, reason: too few}
      - check: 1 == 2
  - name: pass beyond a skip that does not apply
    steps:
      - skip: {when: false, reason: never}
      - check: 1 == 1
  - name: skip with every check ruled out
    steps:
      - create_stream: s
      - repeat: {times: 2, steps: [{use: wrong, when: false}]}
  - name: skip with every expected error ruled out
    steps:
      - create_stream: s
      - {hipSetDevice: {deviceId: 99}, expect_error: any, when: false}
  - name: skip with every call ruled out
    steps:
      - let: {n: 1}
      - threads: {times: 2, steps: [{create_stream: s, when: false}]}
  - name: fail in one thread
    matrix: {first: [0, 1]}
    steps:
      - threads:
          for: i
          in: [first, 1 - first, 2]
          steps:
            - skip: {when: i == 0, reason: not this thread}
            - {check: 1 == 2, xfail: {when: i == 2, reason: known}}
  - name: error when threads name one item
    steps:
      - threads: {times: 2, steps: [create_stream: "streams[0]"]}
  - name: pass when threads name their own items
    steps:
      - threads: {for: i, times: 2, steps: [create_stream: "streams[i]"]}
      - threads: {for: i, times: 2, steps: [create_stream: "streams[1 - i]"]}
      - check: streams[0] != streams[1]
