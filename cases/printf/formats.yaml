title: printf in a kernel formats as C's does
tags: [printf]
skip: {when: platform == 'amd' and not device.hostNativeAtomicSupported, reason: printf needs atomics shared with the host}
kernels: [formats.hip]
sections:
  - name: specifiers
    origin: Unit_Printf_specifier_Sanity_Positive
    steps:
      - launch: {function: specifiers, grid: 1, block: 1, args: [nullptr]}
      - launch: {function: null_text, grid: 1, block: 1, args: [nullptr]}
      - check_output:
          contains: |
            plain
            %
            %s % %ctext
            ok
            -57 -57 57 71 ab AB
            98.765000 -9.876500e+01 9.876500E+01 98.765 -9.8765E-08 0x1.58p+3 -0X1.58P+3
            0xfeedc0de12345678 (nil)
      - check_output: {contains: "[]"}
        when: platform == 'amd'
      - check_output: {contains: "[(null)]"}
        when: platform == 'nvidia'
  - name: flags
    origin: Unit_Printf_flags_Sanity_Positive
    steps:
      - launch: {function: flags, grid: 1, block: 1}
      - check_output:
          lines: ["[000057] [-00057] [000057] [0098.765] [+00057] [-57] [+00057]", "[left  ] [-57] [ 57] [0057    ] [    0057]"]
  - name: alternative forms
    origin: [Unit_Printf_PrintfAltFormsTsts, Unit_Printf_flags_Sanity_Positive]
    steps:
      - launch: {function: alternative_forms, grid: 1, block: 1}
      - check_output:
          lines:
            - "[071] [0xab] [0XAB] [0x0000ab] [0x00ab] [    0x00ab] [0x00ab    ]"
            - "[57.000000] [5.700000e+01] [-5.700000E+01] [57.0000] [-98.7650] [0x1.c8p+5] [-0X1.58P+3]"
  - name: widths and precisions
    origin: Unit_Printf_PrintfWidthPrecision
    steps:
      - launch: {function: widths, grid: 1, block: 1}
      - check_output:
          lines:
            - "[    57] [0057] [   -0057] [00ab] [0071] [abc] [   abc]"
            - "[  9.876543e+03] [  -9876.543210] [   9876.54] [-9.88e+03] [9876.54] [9.9e+03] [9876.5]"
  - name: lengths
    origin: Unit_Printf_length_Sanity_Positive
    steps:
      - launch: {function: lengths, grid: 1, block: 1}
      - check_output:
          lines:
            - -57 -57 57 71 ab AB
            - -1099511627776 -57 1099511627776 71 ab00000000 AB
            - -1099511627776 -57 18446744073709551615 71 ab00000000 AB
            - 98.765000 w
  - name: conversions and lengths that CUDA lacks
    origin:
      [Unit_Printf_specifier_Sanity_Positive, Unit_Printf_flags_Sanity_Positive, Unit_Printf_PrintfAltFormsTsts,
       Unit_Printf_length_Sanity_Positive]
    skip: {when: platform == 'nvidia', reason: CUDA lacks them}
    steps:
      - launch: {function: beyond_cuda, grid: 1, block: 1}
      - check_output:
          lines: [-98.765000 57.000000 98.765000, -57 -57 200 71, -57 -57 57 71 -57 -57 57 71 -57 -57 57 71]
  - name: widths and precisions from arguments
    origin: [Unit_Printf_PrintfStar, Unit_Printf_specifier_Sanity_Positive]
    skip: {when: platform == 'nvidia', reason: CUDA lacks them}
    steps:
      - launch: {function: stars, grid: 1, block: 1}
      - check_output: {lines: ["[    57] [0057] [0057    ] [    98.77] [  abc]"]}
