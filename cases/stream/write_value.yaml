title: A stream writes one word and leaves its neighbours alone
origin: [Unit_hipStreamValue_Write, Unit_hipStreamWriteValue_Default]
tags: [stream]
include: [value.blocks.yaml]
matrix:
  T: [uint32, uint64]
  place: "['registered', 'mapped', 'device', 'signal'][:4 if T == 'uint64' else 3]"
buffers:
  pageable: {memory: host, dtype: T, count: 1024}
steps:
  - use: place_cells
  - create_stream: s
  - let: {word: 0x71F2F3F4 if T == 'uint32' else 0x71F2F3F4F5F6F7F8}
  - repeat:
      for: offset
      in: offsets
      steps:
        - write_buffer: {buffer: cells, value: 7}
        - hipStreamWriteValue32: {stream: s, ptr: base + 4 * offset, value: word, flags: 0}
          when: T == 'uint32'
        - hipStreamWriteValue64: {stream: s, ptr: base + 8 * offset, value: word, flags: 0}
          when: T == 'uint64'
        - synchronize: s
        - check_buffer: {buffer: cells, equals: "where(arange(size) == offset, word, 7)"}
