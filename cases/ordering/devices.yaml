title: Work that involves two devices keeps its place in the streams that it is given
tags: [ordering]
skip: {when: device_count < 2, reason: needs two devices}
kernels: [put.hip]
include: [work.blocks.yaml]
let:
  place: "'device'"
steps:
  - use: prepare
  - create_buffer: {name: far, memory: device, dtype: uint8, count: size, init: 0, device: 1}
  - create_stream: {name: here, flags: hipStreamNonBlocking}
  - create_event: done
sections:
  - name: a peer copy after each kind of work
    matrix:
      first: "['kernel', 'memset', 'upload', 'device copy', '2D upload', 'stream write', 'graph']"
      through_an_event: [false, true]
    steps:
      - hipSetDevice: {deviceId: 1}
      - create_stream: {name: there, flags: hipStreamNonBlocking}
      - hipSetDevice: {deviceId: 0}
      - let: {copier: there if through_an_event else here}
      - hold_stream: here
      - use: {block: write, with: {kind: first, value: 1, queue: here}}
      - {when: through_an_event, record_event: {event: done, stream: here}}
      - {when: through_an_event, wait_event: {event: done, stream: there}}
      - hipMemcpyPeerAsync: {dst: far, dstDeviceId: 1, src: data, srcDevice: 0, sizeBytes: size, stream: copier}
      - release_stream: here
      - synchronize: copier
      - check: far[0] == 1
  - name: a prefetch to a peer in the null stream
    skip: {when: not device.concurrentManagedAccess, reason: the device prefetches nothing}
    buffers:
      managed: {memory: managed, dtype: uint8, count: 4096}
    steps:
      - hipMemPrefetchAsync: {dev_ptr: managed, count: 4096, device: 1, stream: nullptr}
      - synchronize: nullptr
      - hipMemRangeGetAttribute:
          {data: {out: last, type: int}, data_size: 4, attribute: hipMemRangeAttributeLastPrefetchLocation,
           dev_ptr: managed, count: 4096}
      - check: last == 1
        xfail:
          when: platform == 'amd' and hip_version >= (7, 2)
          last_seen: 7.2
          race: true
          reason: it goes to the null stream of the destination, not of the current device
