title: An array is refused for channels that no texel has
tags: [array]
skip: {when: not device.maxTexture1D, reason: the device has no images}
let:
  every_kind: [hipChannelFormatKindSigned, hipChannelFormatKindUnsigned, hipChannelFormatKindFloat]
blocks:
  # A layout is the bits of x, y, z and w.
  refuse:
    parameters: [kinds, layouts]
    steps:
      - repeat:
          for: kind
          in: kinds
          steps:
            - repeat:
                for: bits
                in: layouts
                steps:
                  - hipCreateChannelDesc: {x: "bits[0]", y: "bits[1]", z: "bits[2]", w: "bits[3]", f: kind, return: {out: bad}}
                  - check: "[bad.x, bad.y, bad.z, bad.w] == bits and bad.f == kind"
                  - hipMallocArray: {array: {out: a}, desc: bad, width: 1024, height: 1024, flags: 0}
                    expect_error: {amd: hipErrorInvalidValue, nvidia: hipErrorInvalidChannelDescriptor}
                  - hipMalloc3DArray: {array: {out: a}, desc: bad, extent: {width: 6, height: 6, depth: 6}, flags: 0}
                    expect_error: {amd: hipErrorInvalidValue, nvidia: hipErrorInvalidChannelDescriptor}
                  - hipMallocMipmappedArray:
                      {mipmappedArray: {out: m}, desc: bad, extent: {width: 6, height: 6, depth: 6}, numLevels: 1, flags: 0}
                    expect_error: {amd: [hipErrorInvalidValue, hipErrorNotSupported], nvidia: hipErrorInvalidChannelDescriptor}
steps:
  - hipMallocArray: {array: {out: good}, desc: {x: 16, y: 16, f: hipChannelFormatKindFloat}, width: 8, height: 8, flags: 0}
sections:
  - name: three of them, or one after a gap
    origin:
      - Unit_hipMallocArray_Negative_3ChannelElement
      - Unit_hipMallocArray_Negative_ChannelAfterZeroChannel
      - Unit_hipMalloc3DArray_Negative_BadChannelLayout
    steps:
      - repeat:
          for: n
          in: [8, 16, 32]
          steps:
            - let: {gaps: [[n, n, n, 0], [0, n, n, 0], [0, n, n, n], [n, 0, n, 0], [n, n, 0, n], [0, 0, n, 0], [0, 0, n, n]]}
            - use: {block: refuse, with: {kinds: every_kind, layouts: gaps}}
  - name: of different sizes
    origin: [Unit_hipMallocArray_Negative_DifferentChannelSizes, Unit_hipMalloc3DArray_Negative_DifferentChannelSizes]
    steps:
      - let: {unequal: [[16, 32, 32, 32], [32, 16, 32, 32], [16, 16, 32, 16], [16, 16, 16, 32], [8, 16, 32, 8], [8, 8, 8, 16]]}
      - use: {block: refuse, with: {kinds: every_kind, layouts: unequal}}
  - name: of an odd size
    origin: [Unit_hipMallocArray_Negative_BadNumberOfBits, Unit_hipMalloc3DArray_Negative_BadChannelSize]
    steps:
      - let: {odd: [[-1, -1, -1, -1], [0, 0, 0, 0], [10, 10, 10, 10], [100, 100, 100, 100]]}
      - use: {block: refuse, with: {kinds: every_kind, layouts: odd}}
  - name: floats of 8 bits
    origin: [Unit_hipMallocArray_Negative_8bitFloat, Unit_hipMalloc3DArray_Negative_8BitFloat]
    steps:
      - use: {block: refuse, with: {kinds: [hipChannelFormatKindFloat], layouts: [[8, 0, 0, 0], [8, 8, 0, 0], [8, 8, 8, 8]]}}
  - name: of no known kind
    origin: [Unit_hipMallocArray_Negative_InvalidChannelFormat, Unit_hipMalloc3DArray_Negative_InvalidFormat]
    steps:
      - use: {block: refuse, with: {kinds: [hipChannelFormatKindNone, 0xFF, 0xBEEF], layouts: [[32, 32, 32, 32]]}}
