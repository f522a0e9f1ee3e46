title: Buffered printf formats as C's does, and returns 0
tags: [printf]
skip: {when: platform == 'nvidia', reason: the option is AMD's alone}
kernels: [formats.hip]
compiler: {options: [-mprintf-kind=buffered]}
source: |
  __global__ void greet(int* result) { *result = printf("hello\n"); }
sections:
  - name: the result
    origin: Unit_NonHost_Printf_basic
    buffers:
      result: {memory: device, dtype: int32, count: 1}
    steps:
      - launch: {function: greet, grid: 1, block: 1, args: [result]}
      - check_output: {lines: [hello]}
      - check_buffer: {buffer: result, equals: 0}
  - name: flags
    origin: Unit_Buffered_Printf_Flags
    steps:
      - launch: {function: flags, grid: 1, block: 1}
      - check_output:
          lines: ["[000057] [-00057] [000057] [0098.765] [+00057] [-57] [+00057]", "[left  ] [-57] [ 57] [0057    ] [    0057]"]
  - name: specifiers
    origin: Unit_Buffered_Printf_Specifier
    steps:
      - launch: {function: specifiers, grid: 1, block: 1, args: [nullptr]}
      - launch: {function: stars, grid: 1, block: 1}
      - launch: {function: beyond_cuda, grid: 1, block: 1}
      - check_output:
          contains: |
            plain
            %
            %s % %ctext
            ok
            -57 -57 57 71 ab AB
            98.765000 -9.876500e+01 9.876500E+01 98.765 -9.8765E-08 0x1.58p+3 -0X1.58P+3
            0xfeedc0de12345678 (nil)
            [    57] [0057] [0057    ] [    98.77] [  abc]
            -98.765000 57.000000 98.765000
  - name: a null pointer for a text
    origin: Unit_Buffered_Printf_Specifier
    steps:
      - launch: {function: null_text, grid: 1, block: 1, args: [nullptr]}
      - launch: {function: flags, grid: 1, block: 1}
      - check_output: {contains: "[]\n[000057]"}
        xfail: {last_seen: 7.2, reason: the rest of the format is lost}
