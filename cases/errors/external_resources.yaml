title: Memory and semaphores of another API are refused if there are none
tags: [errors]
sections:
  - name: memory behind no file descriptor
    origin: Contract_ExternalResource_ImportMemory_InvalidFd_IsRejected
    skip: {when: target == 'virtual', reason: the virtual GPU shares no memory with other APIs}
    steps:
      - hipImportExternalMemory:
          extMem_out: {out: memory, init: nullptr}
          memHandleDesc: {type: hipExternalMemoryHandleTypeOpaqueFd, handle: {fd: -1}, size: 4096}
        expect_error: any
      - check: memory == nullptr
  - name: a semaphore behind no file descriptor
    origin: Contract_ExternalResource_ImportSemaphore_InvalidFd_IsRejected
    steps:
      - hipImportExternalSemaphore:
          extSem_out: {out: semaphore, init: nullptr}
          semHandleDesc: {type: hipExternalSemaphoreHandleTypeOpaqueFd, handle: {fd: -1}}
        expect_error: any
      - check: semaphore == nullptr
  - name: no memory
    origin:
      - Contract_ExternalResource_GetMappedBuffer_NullHandle_IsRejected
      - Contract_ExternalResource_DestroyMemory_NullHandle_IsRejected
    steps:
      - {hipExternalMemoryGetMappedBuffer: {devPtr: {out: at}, extMem: nullptr, bufferDesc: {size: 4096}}, expect_error: any}
      - {hipDestroyExternalMemory: {extMem: nullptr}, expect_error: any}
  - name: no semaphore to destroy
    origin: Contract_ExternalResource_DestroySemaphore_NullHandle_IsRejected
    steps:
      - {hipDestroyExternalSemaphore: {extSem: nullptr}, expect_error: any}
  - name: no semaphore in a stream
    origin:
      - Contract_ExternalResource_SignalSemaphore_NullHandle_IsRejected
      - Contract_ExternalResource_WaitSemaphore_NullHandle_IsRejected
    steps:
      - create_stream: s
      - hipWaitExternalSemaphoresAsync: {extSemArray: [nullptr], paramsArray: [flags: 0], numExtSems: 1, stream: s}
        expect_error: any
      - hipSignalExternalSemaphoresAsync: {extSemArray: [nullptr], paramsArray: [flags: 0], numExtSems: 1, stream: s}
        expect_error: any
        when: platform == 'amd'  # CUDA follows the handle
