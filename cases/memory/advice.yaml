title: Advice about managed memory reads back for the pages that it covers
tags: [memory]
skip: {when: not device.concurrentManagedAccess, reason: the device takes no advice}
let:
  page: 4096
  nowhere: hipInvalidDeviceId
  read_mostly: hipMemRangeAttributeReadMostly
  preferred: hipMemRangeAttributePreferredLocation
  prefetched: hipMemRangeAttributeLastPrefetchLocation
  accessed_by: hipMemRangeAttributeAccessedBy
buffers:
  data: {memory: managed, dtype: uint8, count: 2 * page}
  found: {memory: host, dtype: int32, count: 4}
  plain: {memory: device, dtype: uint8, count: page}
blocks:
  reads:
    parameters: [attribute, pages, value]
    steps:
      - hipMemRangeGetAttribute: {data: found, data_size: 4, attribute: attribute, dev_ptr: data, count: pages * page}
      - check: found[0] == value
sections:
  - name: read mostly
    origin:
      - Unit_hipMemRangeGetAttribute_Positive_ReadMostly_Basic
      - Unit_hipMemRangeGetAttribute_Positive_ReadMostly_Partial_Range
      - Unit_hipMemAdvise_Set_Unset_Basic
    steps:
      - use: {block: reads, with: {attribute: read_mostly, pages: 1, value: 0}}
      - hipMemAdvise: {dev_ptr: data, count: page, advice: hipMemAdviseSetReadMostly, device: 0}
      - use: {block: reads, with: {attribute: read_mostly, pages: 1, value: 1}}
      - use: {block: reads, with: {attribute: read_mostly, pages: 2, value: 0}}
      - hipMemAdvise: {dev_ptr: data, count: page, advice: hipMemAdviseUnsetReadMostly, device: 0}
      - use: {block: reads, with: {attribute: read_mostly, pages: 1, value: 0}}
  - name: a preferred location
    origin:
      - Unit_hipMemRangeGetAttribute_Positive_PreferredLocation_Basic
      - Unit_hipMemRangeGetAttribute_Positive_PreferredLocation_CPU
      - Unit_hipMemRangeGetAttribute_Positive_PreferredLocation_Partial_Range
      - Unit_hipMemAdvise_Set_Unset_Basic
      - Unit_hipMemAdvise_Flags_Do_Not_Cause_Prefetch
    matrix: {d: [hipCpuDeviceId, 0, 1]}
    skip: {when: d >= device_count, reason: needs two devices}
    steps:
      - use: {block: reads, with: {attribute: preferred, pages: 1, value: nowhere}}
      - hipMemAdvise: {dev_ptr: data, count: page, advice: hipMemAdviseSetPreferredLocation, device: d}
      - use: {block: reads, with: {attribute: preferred, pages: 1, value: d}}
      - use: {block: reads, with: {attribute: preferred, pages: 2, value: nowhere}}
      - use: {block: reads, with: {attribute: prefetched, pages: 1, value: nowhere}}
      - hipMemAdvise: {dev_ptr: data, count: page, advice: hipMemAdviseUnsetPreferredLocation, device: d}
      - use: {block: reads, with: {attribute: preferred, pages: 1, value: nowhere}}
  - name: the last prefetch
    origin:
      - Unit_hipMemRangeGetAttribute_Positive_LastPrefetchLocation_Basic
      - Unit_hipMemRangeGetAttribute_Positive_LastPrefetchLocation_CPU
      - Unit_hipMemRangeGetAttribute_Positive_LastPrefetchLocation_Partial_Range
    matrix: {d: [hipCpuDeviceId, 0, 1]}
    skip: {when: d >= device_count, reason: needs two devices}
    steps:
      - use: {block: reads, with: {attribute: prefetched, pages: 1, value: nowhere}}
      - create_stream: s
      - hipMemPrefetchAsync: {dev_ptr: data, count: page, device: d, stream: s}
      - synchronize: s
      - use: {block: reads, with: {attribute: prefetched, pages: 1, value: d}}
      - use: {block: reads, with: {attribute: prefetched, pages: 2, value: nowhere}}
  - name: accessed by a device
    origin: [Unit_hipMemAdvise_Set_Unset_Basic, Unit_hipMemAdvise_Flags_Do_Not_Cause_Prefetch]
    matrix: {d: [hipCpuDeviceId, 0, 1]}
    skip: {when: d >= device_count, reason: needs two devices}
    steps:
      - use: {block: reads, with: {attribute: accessed_by, pages: 1, value: nowhere}}
      - hipMemAdvise: {dev_ptr: data, count: page, advice: hipMemAdviseSetAccessedBy, device: d}
      - use: {block: reads, with: {attribute: accessed_by, pages: 1, value: d}}
      - use: {block: reads, with: {attribute: prefetched, pages: 1, value: nowhere}}
      - hipMemAdvise: {dev_ptr: data, count: page, advice: hipMemAdviseUnsetAccessedBy, device: d}
      - hipMemRangeGetAttribute: {data: found, data_size: 4, attribute: accessed_by, dev_ptr: data, count: page}
      - check: found[0] == nowhere
        xfail:
          when: platform == 'amd' and d == hipCpuDeviceId
          last_seen: 7.2
          reason: unsetting the advice for the host unsets it for a GPU instead
  - name: several attributes at once
    origin: Unit_hipMemRangeGetAttributes_Positive_Basic
    steps:
      - hipMemAdvise: {dev_ptr: data, count: page, advice: hipMemAdviseSetReadMostly, device: 0}
      - hipMemAdvise: {dev_ptr: data, count: page, advice: hipMemAdviseSetPreferredLocation, device: 0}
      - hipMemPrefetchAsync: {dev_ptr: data, count: page, device: hipCpuDeviceId, stream: nullptr}
      - hipMemAdvise: {dev_ptr: data, count: page, advice: hipMemAdviseSetAccessedBy, device: 0}
      - synchronize: device
      - hipMemRangeGetAttributes:
          {data: [ptr(found), ptr(found) + 4, ptr(found) + 8, ptr(found) + 12], data_sizes: [4, 4, 4, 4],
           attributes: [read_mostly, preferred, prefetched, accessed_by], num_attributes: 4, dev_ptr: data, count: page}
      - check: found == [1, 0, hipCpuDeviceId, 0]
  - name: advising with bad arguments
    matrix: {advice: [hipMemAdviseSetReadMostly, hipMemAdviseSetPreferredLocation, hipMemAdviseSetAccessedBy]}
    steps:
      - {hipMemAdvise: {dev_ptr: nullptr, count: page, advice: advice, device: 0}, expect_error: hipErrorInvalidValue}
      - {hipMemAdvise: {dev_ptr: data, count: 0, advice: advice, device: 0}, expect_error: hipErrorInvalidValue}
      - {hipMemAdvise: {dev_ptr: plain, count: page, advice: advice, device: 0}, expect_error: hipErrorInvalidValue}
  - name: asking with bad arguments
    origin: Unit_hipMemRangeGetAttribute_Negative_Parameters
    matrix:
      bad:
        - {to: nullptr, size: 4, name: read_mostly, of: data, count: page}
        - {to: found, size: 0, name: read_mostly, of: data, count: page}
        - {to: found, size: 8, name: read_mostly, of: data, count: page}
        - {to: found, size: 8, name: preferred, of: data, count: page}
        - {to: found, size: 8, name: prefetched, of: data, count: page}
        - {to: found, size: 10, name: accessed_by, of: data, count: page}
        - {to: found, size: 4, name: 999, of: data, count: page}
        - {to: found, size: 4, name: read_mostly, of: nullptr, count: page}
        - {to: found, size: 4, name: read_mostly, of: plain, count: page}
        - {to: found, size: 4, name: read_mostly, of: data, count: 0}
    steps:
      - hipMemRangeGetAttribute:
          {data: bad.to, data_size: bad.size, attribute: bad.name, dev_ptr: bad.of, count: bad.count}
        expect_error: hipErrorInvalidValue
      - hipMemRangeGetAttributes:
          {data: [bad.to], data_sizes: [bad.size], attributes: [bad.name], num_attributes: 1, dev_ptr: bad.of,
           count: bad.count}
        expect_error: hipErrorInvalidValue
