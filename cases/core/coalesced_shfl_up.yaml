title: shfl_up moves values between the members of a coalesced group
origin: Unit_coalesced_groups_shfl_down  # which tests shfl_up
tags: [core, cooperative_groups]
kernels: [coalesced.hip]
matrix:
  stride: [1, 2, 3]
let:
  members: ceil_div(32, stride)
  rank: arange(members)
buffers:
  values: {memory: device, dtype: int32, count: members, init: 7 * rank ** 2 - 100}
  out: {memory: device, dtype: int32, count: members}
sections:
  - name: by every distance
    steps:
      - repeat:
          for: distance
          times: members
          steps:
            - write_buffer: {buffer: out, value: -1}
            - launch: {function: shift_up, grid: 1, block: 32, args: [values, out, stride, distance]}
            - check_buffer: {buffer: out, equals: "values[where(rank >= distance, rank - distance, rank)]"}
  - name: a scan in tiles
    matrix: {width: [2, 4, 8, 16, 32]}
    steps:
      - launch: {function: scan_tiles, grid: 1, block: 32, args: [out, stride, width]}
      - check_buffer: {buffer: out, equals: rank % width * (rank % width + 1) // 2}
        xfail:
          when: platform == 'amd' and hip_version <= (6, 4) and device.warpSize == 64 and 0 < members % width < members
          reason: tiled_partition walks 64 lanes with a 32-bit shift, so a last, partial tile takes in the first lanes
      - check_output: {lines: [scanning in tiles]}
