blocks:
  # Keeps the stream `s` busy: for some milliseconds if the next call `waits`, and otherwise until `check_waiting`.
  keep_busy:
    steps:
      - {when: waits, create_event: delayed}
      - {when: waits, launch: {function: delay, grid: 1, block: 1, stream: s}}
      - {when: waits, record_event: {event: delayed, stream: s}}
      - {when: not waits, hold_stream: s}
  # A call that waits for earlier work may leave its own to the stream, but only on CUDA or if it was asked to work `later`.
  check_waiting:
    steps:
      - {when: waits, hipEventQuery: {event: delayed}, expect_error: hipSuccess}
      - {when: waits and platform == 'amd' and not later, hipStreamQuery: {stream: s}, expect_error: hipSuccess}
      - {when: not waits, hipStreamQuery: {stream: s}, expect_error: hipErrorNotReady}
      - {when: not waits, release_stream: s}
      - synchronize: s
