title: Another process opens device memory by its handle
tags: [multiprocess, memory]
kernels: [common.hip]
buffers:
  data: {memory: device, dtype: int32, count: 2048, init: arange(2048)}
steps:
  - hipIpcGetMemHandle: {handle: {out: handle}, devPtr: data}
sections:
  - name: twice, and closes it twice
    steps:
      - process:
          steps:
            - hipIpcOpenMemHandle: {devPtr: {out: first}, handle: handle, flags: hipIpcMemLazyEnablePeerAccess}
            - hipIpcOpenMemHandle: {devPtr: {out: second}, handle: handle, flags: hipIpcMemLazyEnablePeerAccess}
            - check: first == second
            - hipIpcCloseMemHandle: {devPtr: first}
            - hipPointerGetAttributes: {attributes: {out: attributes}, ptr: first}
            - check: attributes.type == hipMemoryTypeDevice
            - hipIpcCloseMemHandle: {devPtr: second}
            - hipPointerGetAttributes: {attributes: {out: attributes}, ptr: first}
            - check: attributes.type == hipMemoryTypeUnregistered
      - check_buffer: {buffer: data, equals: arange(2048)}
  - name: on each device that can reach it
    origin: [Unit_hipIpcMemAccess_Semaphores, ChildMalloc]
    steps:
      - repeat:
          for: owner
          times: device_count
          steps:
            - hipSetDevice: {deviceId: owner}
            - create_buffer: {name: shared, memory: device, dtype: int32, count: 256, init: arange(256) + owner}
            - hipIpcGetMemHandle: {handle: {out: handle}, devPtr: shared}
            - repeat:
                for: reader
                times: device_count
                steps:
                  - hipDeviceCanAccessPeer: {canAccessPeer: {out: reaches}, deviceId: reader, peerDeviceId: owner}
                  - when: reaches == 1 or reader == owner
                    process:
                      named: other
                      steps:
                        - hipSetDevice: {deviceId: reader}
                        - hipIpcOpenMemHandle: {devPtr: {out: at}, handle: handle, flags: hipIpcMemLazyEnablePeerAccess}
                        - view_buffer: {name: opened, at: at, memory: device, dtype: int32, count: 256}
                        - create_buffer: {name: copy, memory: device, dtype: int32, count: 256}
                        - memcpy: {dst: copy, src: opened}
                        - check: copy == arange(256) + owner and opened == arange(256) + owner
                        - hipIpcCloseMemHandle: {devPtr: at}
  - name: and signals with an event that its kernel has written
    origin: Unit_hipIpcEventHandle_Functional
    steps:
      - process:
          named: other
          steps:
            - hipSetDevice: {deviceId: device_count - 1}
            - create_event: {name: finished, flags: hipEventDisableTiming | hipEventInterprocess}
            - hipIpcGetEventHandle: {handle: {out: event_handle}, event: finished}
      - hipIpcOpenEventHandle: {event: {out: theirs}, handle: event_handle}
      - process:
          named: other
          steps:
            - hipIpcOpenMemHandle: {devPtr: {out: at}, handle: handle, flags: hipIpcMemLazyEnablePeerAccess}
            - launch: {function: increment<int>, grid: 8, block: 256, args: [at, 2048]}
            - record_event: finished
      - synchronize: theirs
      - hipEventQuery: {event: theirs}
      - check_buffer: {buffer: data, equals: arange(2048) + 1}
        xfail:
          when: platform == 'amd' and hip_version < (7, 0)
          race: true
          reason: hipEventRecord never marks the event as pending for other processes, so they do not wait
      - process: {named: other, steps: [hipIpcCloseMemHandle: {devPtr: at}, destroy: finished]}
