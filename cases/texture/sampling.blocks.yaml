# These blocks use `image`, which is {size: [width, height, depth or layers], axes, layered}; the array `picture`;
# its `colours`, four for each texel; the `kernel`; its `level`, and buffers `coordinates` and `out`; and a `tolerance`.
blocks:
  # Gives 256 `points`, on quarters of a texel: half of them around the image, and half up to three times as far.
  choose_points:
    steps:
      - let:
          size: array(image.size)
          filtered: arange(3) < image.axes
          noise: random([256, 3], 0, 1000000)
          quarters: where(arange(256)[:, newaxis] < 128, noise % (4 * size + 8) - 4, noise % (24 * size) - 12 * size)
          points: where(filtered, quarters / 4, noise % size)
  # Gives the colours at `points` as `expected`, by the rules in CUDA's programming guide.
  filter_by_hand:
    parameters: [modes, linear]
    steps:
      - let: {mixed: filtered & linear, start: points - mixed / 2, expected: 0}
      - repeat:
          for: corner
          in: arange(2 ** sum(mixed))
          steps:
            - let:
                far: corner >> arange(3) & 1
                index: int64(floor(start)) + far
                share: where(mixed, abs(1 - far - start % 1), 1)
                at: >-
                  where(modes == hipAddressModeWrap, index % size,
                  where(modes == hipAddressModeMirror, minimum(index % (2 * size), (-1 - index) % (2 * size)),
                  clip(index, 0, size - 1)))
                weight: prod(where((modes == hipAddressModeBorder) & (at != index), 0, share), 1)
                expected: expected + weight[:, newaxis] * colours[(at[:, 2] * size[1] + at[:, 1]) * size[0] + at[:, 0]]
  # Makes a texture with an address mode for each axis, and checks it at `points`. It uses `filter` and `read`.
  check_samples:
    parameters: [modes, normalized, srgb]
    steps:
      # CUDA takes a row for a plane, and would mix in the border above it.
      - let: {used: "where(filtered, modes, hipAddressModeClamp)"}
      - create_texture:
          {name: texture, over: picture, address: used, normalized: normalized, filter: filter, read: read, srgb: srgb}
        xfail:
          when: platform == 'amd' and filter == hipFilterModeLinear and size[2] > 1 and 'gfx90a' in device.gcnArchName
          code: hipErrorNotSupported
          reason: gfx90a cannot filter in three dimensions, and HIP refuses to filter layers too
      - write_buffer: {buffer: coordinates, value: "points / where(filtered & normalized, size, 1)"}
      - launch: {function: (kernel), grid: 1, block: 256, args: [out, texture, coordinates, image.axes, image.layered, level]}
      - use: {block: filter_by_hand, with: {modes: used, linear: filter == hipFilterModeLinear}}
      - check_buffer: {buffer: out, equals: expected, atol: tolerance}
      - destroy: texture
  # Checks each address mode with normalised coordinates.
  check_normalized:
    parameters: [srgb]
    steps:
      - use: {block: choose_points}
      - repeat:
          for: mode
          in: [hipAddressModeClamp, hipAddressModeBorder, hipAddressModeWrap, hipAddressModeMirror]
          steps:
            - use: {block: check_samples, with: {modes: [mode, mode, mode], normalized: true, srgb: srgb}}
  # Makes `picture` from the buffer `texels`, and adds the two address modes that also work in units of texels.
  check_array:
    parameters: [srgb]
    steps:
      - create_array: {name: picture, from: texels, channels: 4, layered: image.layered}
      - use: {block: check_normalized, with: {srgb: srgb}}
      - repeat:
          for: mode
          in: [hipAddressModeClamp, hipAddressModeBorder]
          steps:
            - use: {block: check_samples, with: {modes: [mode, mode, mode], normalized: false, srgb: srgb}}
  # Makes `texels` of type T, of which `read` makes the `colours`.
  make_texels:
    parameters: [count]
    steps:
      - create_buffer: {name: texels, memory: host, dtype: T, count: count}
      - let:
          precision: 16 if T == 'float32' else 8 * sizeof(T)
          lowest: 0 if astype(-1, T) > 0 else -2 ** (precision - 1)
          largest: lowest + 2 ** precision - 1
          # The lowest signed number reads as -1, like the next one, but CUDA filters it as a little less.
          numbers: random(count, lowest + (lowest < 0 and filter == hipFilterModeLinear), largest + 1)
          colours: reshape(numbers if read == hipReadModeElementType else maximum(numbers / largest, -1), [-1, 4])
          tolerance: 0 if read == hipReadModeElementType else 1e-6 if filter == hipFilterModePoint else 1e-4
      - write_buffer: {buffer: texels, value: numbers}
