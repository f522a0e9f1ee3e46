title: In the _spt functions, NULL means the thread's own stream
tags: [stream]
skip: {when: "platform == 'nvidia'", reason: AMD's entry points for a default stream per thread}
kernels: [common.hip]
buffers:
  data: {memory: pinned, dtype: int32, count: 64, init: arange(64)}
steps:
  # The legacy null stream would wait for this one, so a function that used it would time out.
  - create_stream: {name: busy, flags: hipStreamDefault}
  - create_event: e
  - hold_stream: busy
sections:
  - name: launching, querying and synchronising
    steps:
      - hipStreamQuery_spt: {stream: nullptr}
      - {hipStreamQuery_spt: {stream: busy}, expect_error: hipErrorNotReady}
      - hipLaunchKernel_spt:
          function_address: function('increment<int>')
          numBlocks: 1
          dimBlocks: 64
          args: kernel_params('increment<int>', data, 64)
          sharedMemBytes: 0
          stream: nullptr
      - hipStreamSynchronize_spt: {stream: nullptr}
      - check_buffer: {buffer: data, equals: arange(64) + 1}
  - name: a cooperative launch
    steps:
      - hipLaunchCooperativeKernel_spt:
          f: function('increment<int>')
          gridDim: 2
          blockDim: 32
          kernelParams: kernel_params('increment<int>', data, 64)
          sharedMemBytes: 0
          hStream: nullptr
      - hipStreamSynchronize: {stream: hipStreamPerThread}
      - check_buffer: {buffer: data, equals: arange(64) + 1}
  - name: flags and priority
    steps:
      - hipStreamGetFlags_spt: {stream: nullptr, flags: {out: flags}}
      - hipStreamGetPriority_spt: {stream: nullptr, priority: {out: priority}}
      - check: flags == hipStreamDefault and priority == 0
      - create_stream: {name: urgent, flags: hipStreamNonBlocking, priority: -1}
      - hipStreamGetFlags_spt: {stream: urgent, flags: {out: flags}}
      - hipStreamGetPriority_spt: {stream: urgent, priority: {out: priority}}
      - check: flags == hipStreamNonBlocking and priority == -1
  - name: recording and waiting for an event
    steps:
      - hipEventRecord_spt: {event: e, stream: nullptr}
      - synchronize: e
      - hipEventRecord_spt: {event: e, stream: busy}
      - hipStreamWaitEvent_spt: {stream: nullptr, event: e, flags: 0}
      - {hipStreamQuery: {stream: hipStreamPerThread}, expect_error: hipErrorNotReady}
      - release_stream: busy
      - hipStreamSynchronize_spt: {stream: nullptr}
      - hipEventQuery: {event: e}
  - name: callbacks and host functions
    steps:
      - create_callback: {name: first, steps: [check: userData == 11 and status == hipSuccess]}
      - create_callback: {name: second, steps: [check: userData == 22]}
      - hipStreamAddCallback_spt: {stream: nullptr, callback: first, userData: 11, flags: 0}
      - hipLaunchHostFunc_spt: {stream: nullptr, fn: second, userData: 22}
      - hipStreamSynchronize: {stream: hipStreamPerThread}
      - check: callbacks == [first, second]
  - name: bad arguments
    steps:
      - {hipStreamGetFlags_spt: {stream: nullptr, flags: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipStreamGetPriority_spt: {stream: nullptr, priority: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipEventRecord_spt: {event: nullptr, stream: nullptr}, expect_error: hipErrorInvalidHandle}
      - {hipStreamWaitEvent_spt: {stream: nullptr, event: nullptr, flags: 0}, expect_error: hipErrorInvalidHandle}
      - {hipLaunchHostFunc_spt: {stream: nullptr, fn: nullptr, userData: nullptr}, expect_error: hipErrorInvalidValue}
      - hipStreamAddCallback_spt: {stream: nullptr, callback: nullptr, userData: nullptr, flags: 0}
        expect_error: hipErrorInvalidValue
