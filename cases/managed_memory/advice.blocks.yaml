# They are about the managed buffer `data`.
blocks:
  advise:
    parameters: [advice, d]
    steps:
      - hipMemAdvise: {dev_ptr: data, count: sizeof(data), advice: advice, device: d}
  prefetch:
    parameters: [d]
    steps:
      - hipMemPrefetchAsync: {dev_ptr: data, count: sizeof(data), device: d, stream: s}
      - synchronize: s
  # Names `state`: whether its first `bytes` are read mostly, and their preferred, last prefetched and first accessing device.
  read_state:
    parameters: [bytes]
    steps:
      - hipMemRangeGetAttribute:
          {data: {out: mostly, type: int}, data_size: 4, attribute: hipMemRangeAttributeReadMostly, dev_ptr: data, count: bytes}
      - hipMemRangeGetAttribute:
          {data: {out: home, type: int}, data_size: 4, attribute: hipMemRangeAttributePreferredLocation, dev_ptr: data,
           count: bytes}
      - hipMemRangeGetAttribute:
          {data: {out: last, type: int}, data_size: 4, attribute: hipMemRangeAttributeLastPrefetchLocation, dev_ptr: data,
           count: bytes}
      - hipMemRangeGetAttribute:
          {data: {out: user, type: int}, data_size: 4, attribute: hipMemRangeAttributeAccessedBy, dev_ptr: data, count: bytes}
      - let: {state: [mostly, home, last, user]}
  check_state:
    parameters: [expected]
    steps:
      - use: {block: read_state, with: {bytes: sizeof(data)}}
      - check: state == expected
