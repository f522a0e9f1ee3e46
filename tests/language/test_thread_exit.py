"""The step `threads` waits until its threads have really ended."""

CASE = """
title: A thread's own stream is finished when the thread ends
buffers:
  data: {memory: device, dtype: uint8, count: 64, init: 7}
  out: {memory: pinned, dtype: uint8, count: 64}
steps:
  - threads: {times: 1, steps: [memcpy: {dst: out, src: data, stream: hipStreamPerThread}]}
  - synchronize: device
  - check_buffer: {buffer: out, equals: 7}
"""


def test_work_on_the_stream_of_an_ended_thread_is_not_lost(hipspec):
    # With a seed, the copy is held back until something waits for it.
    assert hipspec.run(CASE, "--repeat", "3").statuses == ["pass"]
