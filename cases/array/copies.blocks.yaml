# The matrix's `call` is `blocking`, or says which stream `s` the asynchronous function gets.
blocks:
  choose_stream:
    steps:
      - create_stream: created
      - let: {s: created if call == 'created' else hipStreamPerThread if call == 'per_thread' else nullptr}
  # These two copy `width` bytes of `height` rows between `linear` memory and the array `picture`, at `x` and `y` in it.
  to_array:
    parameters: [linear, x, y, width, height, kind]
    steps:
      - hipMemcpy2DToArray:
          {dst: picture, wOffset: x, hOffset: y, src: linear, spitch: pitch(linear), width: width, height: height, kind: kind}
        when: call == 'blocking'
      - hipMemcpy2DToArrayAsync:
          {dst: picture, wOffset: x, hOffset: y, src: linear, spitch: pitch(linear), width: width, height: height, kind: kind,
           stream: s}
        when: call != 'blocking'
      - hipStreamSynchronize: {stream: s}
  from_array:
    parameters: [linear, x, y, width, height, kind]
    steps:
      - hipMemcpy2DFromArray:
          {dst: linear, dpitch: pitch(linear), src: picture, wOffset: x, hOffset: y, width: width, height: height, kind: kind}
        when: call == 'blocking'
      - hipMemcpy2DFromArrayAsync:
          {dst: linear, dpitch: pitch(linear), src: picture, wOffset: x, hOffset: y, width: width, height: height, kind: kind,
           stream: s}
        when: call != 'blocking'
      - hipStreamSynchronize: {stream: s}
  check_picture:
    parameters: [equals]
    steps:
      - copy_array: {dst: back, src: picture}
      - check_buffer: {buffer: back, equals: equals}
  runtime_copy:
    parameters: [copy]
    steps:
      - {hipMemcpy3D: {p: copy}, when: call == 'blocking'}
      - {hipMemcpy3DAsync: {p: copy, stream: s}, when: call != 'blocking'}
  driver_copy:
    parameters: [copy]
    steps:
      - {hipDrvMemcpy3D: {pCopy: copy}, when: call == 'blocking'}
      - {hipDrvMemcpy3DAsync: {pCopy: copy, stream: s}, when: call != 'blocking'}
  planar_copy:
    parameters: [copy]
    steps:
      - {hipMemcpyParam2D: {pCopy: copy}, when: call == 'blocking'}
      - {hipMemcpyParam2DAsync: {pCopy: copy, stream: s}, when: call != 'blocking'}
