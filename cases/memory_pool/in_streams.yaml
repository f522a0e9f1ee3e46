title: Memory from a pool serves work in any stream, on any device and from any thread
tags: [memory]
kernels: [common.hip]
include: [pool.blocks.yaml, sums.blocks.yaml]
skip: {when: not device.memoryPoolsSupported, reason: the device has no memory pools}
let: {threshold: hipMemPoolAttrReleaseThreshold}
steps:
  - create_stream: one
  - create_stream: two
sections:
  - name: from the current pool of each device
    origin: [Unit_hipMallocAsync_basic, Unit_hipMallocAsync_Multidevice]
    let: {own: false, pool: nullptr}
    steps:
      - use: {block: prepare, with: {jobs: device_count}}
      - repeat:
          for: d
          times: device_count
          steps:
            - hipSetDevice: {deviceId: d}
            - create_stream: local
            - use: {block: run_job, with: {job: d, s: local}}
            - synchronize: local
      - use: check_sums
  - name: over and over, with no threshold or the largest
    origin:
      - Unit_hipMallocFromPoolAsync_ReleaseThreshold
      - Unit_hipMallocFromPoolAsync_NullStream
      - Unit_hipMallocFromPoolAsync_hipStreamPerThread
      - Unit_hipMallocFromPoolAsync_ReleaseThreshold_Mgpu
    matrix: {kept: [0, UINT64_MAX], way: [created, null_stream, per_thread, last_device]}
    let: {own: true, home: device_count - 1 if way == 'last_device' else 0}
    steps:
      - hipSetDevice: {deviceId: home}
      - create_stream: local
      - let: {chosen: nullptr if way == 'null_stream' else hipStreamPerThread if way == 'per_thread' else local}
      - use: {block: create_pool, with: {d: home}}
      - use: {block: set_attribute, with: {attribute: threshold, value: kept}}
      - use: {block: prepare, with: {jobs: 3}}
      - repeat: {for: i, times: 3, steps: [use: {block: run_job, with: {job: i, s: chosen}}, synchronize: chosen]}
      - use: check_sums
  - name: in three streams at once
    origin:
      - Unit_hipMallocAsync_Multistream_Concurrent
      - Unit_hipMallocAsync_DefaultStreams_Concurrent
      - Unit_hipMallocFromPoolAsync_MultStream_DefaultStreams
      - Unit_hipMallocFromPoolAsync_MultStream_UserStreams
    matrix: {own: [false, true], defaults: [false, true]}
    steps:
      - use: {block: create_pool, with: {d: 0}}
      - create_stream: three
      - let: {streams: "[one, nullptr, hipStreamPerThread] if defaults else [one, two, three]"}
      - use: {block: prepare, with: {jobs: 3}}
      - repeat: {for: i, times: 3, steps: [use: {block: run_job, with: {job: i, s: "streams[i]"}}]}
      - repeat: {for: stream, in: streams, steps: [synchronize: stream]}
      - use: check_sums
  - name: two streams swap their memory by events
    origin: Unit_hipMallocAsync_StreamEvent_CrissCross
    let: {own: false, pool: nullptr, streams: [one, two]}
    steps:
      - use: {block: prepare, with: {jobs: 2}}
      - repeat:
          for: job
          times: 2
          steps:
            - let: {s: "streams[job]"}
            - use: upload
            - let: {"held[job]": [a, b, c]}
            - create_event: ready[job]
            - record_event: {event: "ready[job]", stream: s}
      - repeat:
          for: job
          times: 2
          steps:
            - let: {s: "streams[1 - job]", a: "held[job][0]", b: "held[job][1]", c: "held[job][2]"}
            - wait_event: {event: "ready[job]", stream: s}
            - use: compute
            - use: free
      - synchronize: one
      - synchronize: two
      - use: check_sums
  - name: one stream allocates, one computes and one frees
    origin: Unit_hipMallocFromPoolAsync_MultStream_Sync
    let: {own: true, job: 0, s: one}
    steps:
      - use: {block: create_pool, with: {d: 0}}
      - use: {block: prepare, with: {jobs: 1}}
      - create_stream: three
      - create_event: done
      - use: upload
      - record_event: {event: done, stream: one}
      - wait_event: {event: done, stream: two}
      - let: {s: two}
      - use: compute
      - record_event: {event: done, stream: two}
      - wait_event: {event: done, stream: three}
      - let: {s: three}
      - use: free
      - synchronize: three
      - use: check_sums
  - name: two streams take turns, with each kind of reuse on or off
    origin:
      - Unit_hipMallocFromPoolAsync_ReuseFollowEventDependencies
      - Unit_hipMallocFromPoolAsync_ReuseAllowOpportunistic
      - Unit_hipMallocFromPoolAsync_ReuseAllowInternalDependencies
    matrix:
      reuse: [hipMemPoolReuseFollowEventDependencies, hipMemPoolReuseAllowOpportunistic, hipMemPoolReuseAllowInternalDependencies]
      allowed: [0, 1]
    let: {own: true, ordered: reuse == hipMemPoolReuseFollowEventDependencies}
    steps:
      - use: {block: create_pool, with: {d: 0}}
      - use: {block: set_attribute, with: {attribute: reuse, value: allowed}}
      - use: {block: prepare, with: {jobs: 4}}
      - create_event: done
      - repeat:
          for: i
          in: [0, 2]
          steps:
            - use: {block: run_job, with: {job: i, s: one}}
            - {when: ordered, record_event: {event: done, stream: one}}
            - {when: ordered, wait_event: {event: done, stream: two}}
            - use: {block: run_job, with: {job: i + 1, s: two}}
            - synchronize: two
      - synchronize: one
      - use: check_sums
  - name: threads with a stream each, or one for all
    origin: [Unit_hipMallocAsync_MThread_ThreadLocalStream, Unit_hipMallocAsync_MThread_ThreadSharedStream]
    matrix: {shared: [false, true]}
    let: {own: false, pool: nullptr}
    steps:
      - use: {block: prepare, with: {jobs: 3}}
      - threads:
          for: t
          times: 3
          steps:
            - create_stream: local
            - use: {block: run_job, with: {job: t, s: one if shared else local}}
            - synchronize: one if shared else local
      - use: check_sums
  - name: threads with a pool each, or one for all
    origin:
      - Unit_hipMallocFromPoolAsync_MThread_DefaultThresh
      - Unit_hipMallocFromPoolAsync_MThread_MaxThresh
      - Unit_hipMallocFromPoolAsync_MThread_CommonMpool_DefaultMempool
      - Unit_hipMallocFromPoolAsync_MThread_CommonMpool_MaxThresh
    matrix:
      way:
        - {pool: each, kept: 0}
        - {pool: each, kept: UINT64_MAX}
        - {pool: common, kept: UINT64_MAX}
        - {pool: default, kept: 0}
    steps:
      - let: {own: way.pool != 'default'}
      - use: {block: choose_pool, with: {d: 0}}
      - {when: own, use: {block: set_attribute, with: {attribute: threshold, value: way.kept}}}
      - let: {own: true}  # the default pool too is asked by name
      - use: {block: prepare, with: {jobs: 6}}
      - threads:
          for: t
          times: 3
          steps:
            - {when: way.pool == 'each', use: {block: create_pool, with: {d: 0}}}
            - {when: way.pool == 'each', use: {block: set_attribute, with: {attribute: threshold, value: way.kept}}}
            - create_stream: local
            - repeat: {for: i, in: [t, t + 3], steps: [use: {block: run_job, with: {job: i, s: local}}, synchronize: local]}
      - use: check_sums
  - name: threads fill one or two streams of each device
    origin:
      - Unit_hipMallocAsync_Multidevice_Concurrent
      - Unit_hipMallocAsync_Multidevice_MultiStream
      - Unit_hipMallocFromPoolAsync_Multidevice_Concurrent
      - Unit_hipMallocFromPoolAsync_Multidevice_MultiStream
    matrix: {way: [{own: false, kept: 0}, {own: true, kept: 0}, {own: true, kept: UINT64_MAX}], count: [2, 4]}
    skip: {when: device_count < 2, reason: needs two devices}
    let: {own: way.own}
    steps:
      - use: {block: prepare, with: {jobs: count}}
      - threads:
          for: t
          times: count
          steps:
            - hipSetDevice: {deviceId: t % 2}
            - create_stream: streams[t]
            - use: {block: create_pool, with: {d: t % 2}}
            - use: {block: set_attribute, with: {attribute: threshold, value: way.kept}}
            - use: {block: run_job, with: {job: t, s: "streams[t]"}}
      - repeat: {for: stream, in: streams, steps: [synchronize: stream]}
      - use: check_sums
  - name: between trims to ever less
    origin:
      - Unit_hipMemPoolTrimTo_VaryingMinBytesToHold
      - Unit_hipMemPoolTrimTo_MGpuVaryingMinBytesToHold
      - Unit_hipMemPoolTrimTo_Multithreaded
    matrix: {workers: [{count: 1, d: 0}, {count: 1, d: device_count - 1}, {count: 3, d: 0}]}
    let: {own: true}
    steps:
      - use: {block: prepare, with: {jobs: 3 * workers.count}}
      - threads:
          for: t
          times: workers.count
          steps:
            - hipSetDevice: {deviceId: workers.d}
            - create_stream: local
            - use: {block: create_pool, with: {d: workers.d}}
            - use: {block: set_attribute, with: {attribute: threshold, value: UINT64_MAX}}
            - repeat:
                for: i
                times: 3
                steps:
                  - hipMemPoolTrimTo: {mem_pool: pool, min_bytes_to_hold: 256 * (2 - i)}
                  - use: {block: run_job, with: {job: 3 * t + i, s: local}}
                  - synchronize: local
      - use: check_sums
  - name: hipFreeAsync takes what hipMalloc gave, and hipFree what hipMallocAsync gave
    origin: [Unit_hipMallocAsync_ByUsinghipMalloc, Unit_hipMallocAsync_ByUsinghipFree]
    let: {own: false, pool: nullptr, s: one, job: 0}
    steps:
      - use: {block: prepare, with: {jobs: 2}}
      - use: upload
      - use: compute
      - synchronize: s
      - repeat: {for: each, in: [a, b, c], steps: [hipFree: {ptr: each}]}
      - hipMalloc: {ptr: {out: a}, size: 256}
      - hipMalloc: {ptr: {out: b}, size: 256}
      - hipMalloc: {ptr: {out: c}, size: 256}
      - let: {job: 1}
      - hipMemcpyAsync: {dst: a, src: ptr(operands) + 512, sizeBytes: 256, kind: hipMemcpyHostToDevice, stream: s}
      - hipMemcpyAsync: {dst: b, src: ptr(operands) + 768, sizeBytes: 256, kind: hipMemcpyHostToDevice, stream: s}
      - use: compute
      - use: free
      - synchronize: s
      - use: check_sums
  - name: in a capture
    origin: Unit_hipFreeAsync_capturehipFreeAsync
    let: {own: true}
    steps:
      - hipDeviceGetDefaultMemPool: {mem_pool: {out: pool}, device: 0}
      - use: {block: prepare, with: {jobs: 1}}
      - begin_capture: one
      - use: {block: run_job, with: {job: 0, s: one}}
      - end_capture: {name: g, stream: one}
      - run_graph: {stream: one}
      - use: check_sums
