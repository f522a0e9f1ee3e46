title: A range lists the devices that access it, and answers several questions at once
tags: [memory]
include: [advice.blocks.yaml]
skip: {when: not device.concurrentManagedAccess, reason: the device takes no advice}
let:
  page: 4096
  none: hipInvalidDeviceId
  all_four:
    - hipMemRangeAttributeReadMostly
    - hipMemRangeAttributePreferredLocation
    - hipMemRangeAttributeLastPrefetchLocation
    - hipMemRangeAttributeAccessedBy
buffers:
  data: {memory: managed, dtype: uint8, count: 2 * page}
  found: {memory: host, dtype: int32, count: device_count + 3}
  plain: {memory: device, dtype: uint8, count: page}
  pinned: {memory: pinned, dtype: uint8, count: page}
blocks:
  users:
    parameters: [room, bytes]
    steps:
      - write_buffer: {buffer: found, value: 999}
      - hipMemRangeGetAttribute:
          {data: found, data_size: 4 * room, attribute: hipMemRangeAttributeAccessedBy, dev_ptr: data, count: bytes}
  check_all_four:
    parameters: [expected]
    steps:
      - hipMemRangeGetAttributes:
          {data: places, data_sizes: [4, 4, 4, 4 * device_count], attributes: all_four, num_attributes: 4, dev_ptr: data,
           count: 2 * page}
      - check: found[:4] == expected
steps:
  - create_stream: s
  - let: {places: "[ptr(found) + 4 * i for i in range(4)]"}
sections:
  - name: the host and a device
    origin:
      - Unit_hipMemRangeGetAttribute_Positive_AccessedBy_Basic
      - Unit_hipMemRangeGetAttribute_Positive_AccessedBy_Partial_Range
    steps:
      - use: {block: users, with: {room: 4, bytes: page}}
      - check: found[:4] == none
      - hipMemAdvise: {dev_ptr: data, count: page, advice: hipMemAdviseSetAccessedBy, device: hipCpuDeviceId}
      - hipMemAdvise: {dev_ptr: data, count: page, advice: hipMemAdviseSetAccessedBy, device: 0}
      - use: {block: users, with: {room: 4, bytes: 2 * page}}
      - check: found[:4] == none
      - use: {block: users, with: {room: 4, bytes: page}}
      - check: sort(found[:2]) == [hipCpuDeviceId, 0] and found[2:4] == none
  - name: all devices, or as many as there is room for
    origin:
      - Unit_hipMemRangeGetAttribute_Positive_AccessedBy_MultiDevice
      - Unit_hipMemRangeGetAttribute_AccessedBy1
      - Unit_hipMemAdvise_AccessedBy_All_Devices
    let: {i: arange(device_count + 3)}
    steps:
      - use: {block: users, with: {room: device_count, bytes: page}}
      - check: found == where(i < device_count, none, 999)
      - repeat:
          for: each
          times: device_count
          steps:
            - use: {block: advise, with: {advice: hipMemAdviseSetAccessedBy, d: each}}
            - use: {block: users, with: {room: device_count, bytes: page}}
            - check: found == where(i <= each, i, where(i < device_count, none, 999))
      - use: {block: users, with: {room: 1, bytes: page}}
      - check: found == where(i < 1, 0, 999)
  - name: four attributes at once follow each change
    origin: [Unit_hipMemRangeGetAttributes_TstFlgs, Contract_MemAdvise_RangeGetAttributes_MultipleAttributes_Succeed]
    matrix: {each: [0, 1]}
    skip: {when: each >= device_count, reason: needs two devices}
    steps:
      - use: {block: advise, with: {advice: hipMemAdviseSetReadMostly, d: each}}
      - use: {block: check_all_four, with: {expected: [1, none, none, none]}}
      - use: {block: advise, with: {advice: hipMemAdviseUnsetReadMostly, d: each}}
      - use: {block: advise, with: {advice: hipMemAdviseSetPreferredLocation, d: each}}
      - use: {block: advise, with: {advice: hipMemAdviseSetAccessedBy, d: each}}
      - use: {block: check_all_four, with: {expected: [0, each, none, each]}}
      - use: {block: advise, with: {advice: hipMemAdviseUnsetAccessedBy, d: each}}
      - use: {block: prefetch, with: {d: each}}
      - use: {block: check_all_four, with: {expected: [0, each, each, none]}}
      - use: {block: prefetch, with: {d: hipCpuDeviceId}}
      - use: {block: check_all_four, with: {expected: [0, each, hipCpuDeviceId, none]}}
  - name: one attribute, with bad arguments
    origin: Unit_hipMemRangeGetAttribute_NegativeTests
    matrix:
      bad:
        - {size: 0, of: data, count: page}
        - {size: 6, of: data, count: page}
        - {size: 7, of: data, count: page}
        - {size: 27, of: data, count: page}
        - {size: 4, of: nullptr, count: page}
        - {size: 4, of: data, count: 0}
        - {size: 4, of: pinned, count: page}
    steps:
      - hipMemRangeGetAttribute:
          {data: found, data_size: bad.size, attribute: hipMemRangeAttributeReadMostly, dev_ptr: bad.of, count: bad.count}
        expect_error: hipErrorInvalidValue
  - name: one attribute, with no place for it
    origin: Contract_MemAdvise_RangeGetAttribute_NullData_IsRejected
    steps:
      - hipMemRangeGetAttribute:
          {data: nullptr, data_size: 4, attribute: hipMemRangeAttributeReadMostly, dev_ptr: data, count: page}
        expect_error: hipErrorInvalidValue
  - name: several attributes, with bad arguments
    origin: [Unit_hipMemRangeGetAttributes_Negative_Parameters, Unit_hipMemRangeGetAttributes_NegativeTst]
    matrix:
      bad:
        - {to: nullptr, sizes: [4, 4, 4, 4], names: all_four, n: 4, of: data, count: page}
        - {to: [nullptr, nullptr, nullptr, nullptr], sizes: [4, 4, 4, 4], names: all_four, n: 4, of: data, count: page}
        - {to: places, sizes: nullptr, names: all_four, n: 4, of: data, count: page}
        - {to: places, sizes: [4, 5, 4, 6], names: all_four, n: 4, of: data, count: page}
        - {to: places, sizes: [0, 4, 4, 4], names: all_four, n: 4, of: data, count: page}
        - {to: places, sizes: [2, 4, 4, 4], names: all_four, n: 4, of: data, count: page}
        - {to: places, sizes: [4, 4, 4, 7], names: all_four, n: 4, of: data, count: page}
        - {to: places, sizes: [4, 4, 4, 4], names: nullptr, n: 4, of: data, count: page}
        - {to: places, sizes: [4, 4, 4, 4], names: [1, 2, 999, 3], n: 4, of: data, count: page}
        - {to: places, sizes: [4, 4, 4, 4], names: all_four, n: 0, of: data, count: page}
        - {to: places, sizes: [4, 4, 4, 4], names: all_four, n: 4, of: nullptr, count: page}
        - {to: places, sizes: [4, 4, 4, 4], names: all_four, n: 4, of: plain, count: page}
        - {to: places, sizes: [4, 4, 4, 4], names: all_four, n: 4, of: data, count: 0}
    steps:
      - hipMemRangeGetAttributes:
          {data: bad.to, data_sizes: bad.sizes, attributes: bad.names, num_attributes: bad.n, dev_ptr: bad.of, count: bad.count}
        expect_error: hipErrorInvalidValue
