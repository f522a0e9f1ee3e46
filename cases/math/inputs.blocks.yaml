blocks:
  # The buffer `input` holds four rows of n arguments: every pair of special values, and then ordinary values on five scales.
  # x, y, z and w are these rows in a wider type, for the reference.
  inputs:
    parameters: [dtype]
    steps:
      - let:
          edges: nextafter(astype([0, 1, 1, inf], dtype), astype([1, 0, 2, 0], dtype))
          huge: float(edges[3])
          positive: concatenate([[0, 1 / huge, 0.25, 0.5, 1, 1.5, 2, 2.5, 3, inf], edges])
          special: concatenate([positive, -positive, [nan]])
          even: arange(1, 140) * 0.6180339887498949 % 1 * 2 - 1
          signs: where(arange(139) % 3 == 0, -1, 1)
          ordinary: concatenate([even, 4 * even, 100 * even, signs * 4096.0 ** even, signs * huge ** even])
          first: concatenate([repeat(special, 29), ordinary])
          second: concatenate([tile(special, 29), roll(ordinary, 10)])
          rows: astype([first, second, roll(second, 7), roll(first, 300)], dtype)
          wide: float64(rows) if dtype == 'float16' else longdouble(rows)
          n: 1536
          x: wide[0]
          y: wide[1]
          z: wide[2]
          w: wide[3]
      - create_buffer: {name: input, memory: device, dtype: dtype, count: [4, n], init: rows}

  # Factors of at most 31 bits, whose product the reference holds exactly. Where z undoes its rounding, only the error is left.
  fused_inputs:
    parameters: [dtype]
    steps:
      - let:
          factors: astype(where(arange(n) < 841, 1, 1 + 2.0 ** -7) * float64(float32(wide[:2])), dtype)
          product: where(isnan(factors[0] * factors[1]), nan, factors[0] * factors[1])
          undone: where((arange(n) % 2 == 0) & (abs(z) * 2.0 ** 16 > abs(product)), z, -product)
          rows: astype([factors[0], factors[1], undone, undone], dtype)
          wide: float64(rows) if dtype == 'float16' else longdouble(rows)
          x: wide[0]
          y: wide[1]
          z: wide[2]
      - write_buffer: {buffer: input, value: rows}
