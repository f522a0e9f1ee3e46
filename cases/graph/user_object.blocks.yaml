blocks:
  create_object:  # `object`, whose destructor is the callback `destructor`
    parameters: [references, payload]
    steps:
      - create_callback: {name: destructor, steps: [check: userData == payload]}
      - hipUserObjectCreate: {object_out: {out: object}, ptr: payload, destroy: destructor,
          initialRefcount: references, flags: hipUserObjectNoDestructorSync}
      - check: object != nullptr
  check_alive:
    steps:
      - synchronize: device
      - check: callbacks == []
  check_destroyed:  # No call waits for a destructor, and CUDA runs it on a thread of its own.
    steps:
      - repeat:  # polls for a few seconds at most
          times: 300
          steps:
            - {repeat: {times: 500, steps: [synchronize: device]}, when: "callbacks == []"}
        when: callbacks == []
      - check: callbacks == [destructor]
