title: Every error has a name and a description
tags: [errors]
sections:
  - name: each error has both
    origin: [Unit_hipGetErrorName_Positive_Basic, Unit_hipGetErrorString_Positive_Basic]
    steps:
      - hipGetErrorName: {hip_error: hipErrorUnknown, return: {out: unknown_name}}
      - hipGetErrorString: {hipError: hipErrorUnknown, return: {out: unknown_text}}
      - check: unknown_name != '' and unknown_text == 'unknown error'
      - repeat:
          for: code
          in:
            [hipErrorAlreadyAcquired, hipErrorAlreadyMapped, hipErrorArrayIsMapped, hipErrorAssert,
             hipErrorCapturedEvent, hipErrorContextAlreadyCurrent, hipErrorContextAlreadyInUse,
             hipErrorContextIsDestroyed, hipErrorCooperativeLaunchTooLarge, hipErrorDeinitialized,
             hipErrorECCNotCorrectable, hipErrorFileNotFound, hipErrorGraphExecUpdateFailure,
             hipErrorHostMemoryAlreadyRegistered, hipErrorHostMemoryNotRegistered, hipErrorIllegalAddress,
             hipErrorIllegalState, hipErrorInsufficientDriver, hipErrorInvalidConfiguration, hipErrorInvalidContext,
             hipErrorInvalidDevice, hipErrorInvalidDeviceFunction, hipErrorInvalidDevicePointer,
             hipErrorInvalidGraphicsContext, hipErrorInvalidHandle, hipErrorInvalidImage, hipErrorInvalidKernelFile,
             hipErrorInvalidMemcpyDirection, hipErrorInvalidPitchValue, hipErrorInvalidSource, hipErrorInvalidSymbol,
             hipErrorInvalidValue, hipErrorLaunchFailure, hipErrorLaunchOutOfResources, hipErrorLaunchTimeOut,
             hipErrorMapFailed, hipErrorMissingConfiguration, hipErrorNoBinaryForGpu, hipErrorNoDevice,
             hipErrorNotFound, hipErrorNotInitialized, hipErrorNotMapped, hipErrorNotMappedAsArray,
             hipErrorNotMappedAsPointer, hipErrorNotReady, hipErrorNotSupported, hipErrorOperatingSystem,
             hipErrorOutOfMemory, hipErrorPeerAccessAlreadyEnabled, hipErrorPeerAccessNotEnabled,
             hipErrorPeerAccessUnsupported, hipErrorPriorLaunchFailure, hipErrorProfilerAlreadyStarted,
             hipErrorProfilerAlreadyStopped, hipErrorProfilerDisabled, hipErrorProfilerNotInitialized,
             hipErrorSetOnActiveProcess, hipErrorSharedObjectInitFailed, hipErrorSharedObjectSymbolNotFound,
             hipErrorStreamCaptureImplicit, hipErrorStreamCaptureInvalidated, hipErrorStreamCaptureIsolation,
             hipErrorStreamCaptureMerge, hipErrorStreamCaptureUnjoined, hipErrorStreamCaptureUnmatched,
             hipErrorStreamCaptureUnsupported, hipErrorStreamCaptureWrongThread, hipErrorUnmapFailed,
             hipErrorUnsupportedLimit, hipSuccess]
          steps:
            - hipGetErrorName: {hip_error: code, return: {out: name}}
            - hipGetErrorString: {hipError: code, return: {out: text}}
            - check: name not in ['', unknown_name] and text not in ['', unknown_text]
  - name: AMD's own errors have both
    origin: [Unit_hipGetErrorName_Positive_Basic, Unit_hipGetErrorString_Positive_Basic]
    skip: {when: "platform == 'nvidia'", reason: CUDA has no such errors}
    matrix:
      error:
        - {code: hipErrorRuntimeMemory, name: "'hipErrorRuntimeMemory'"}
        - {code: hipErrorRuntimeOther, name: "'hipErrorRuntimeOther'"}
    steps:
      - hipGetErrorName: {hip_error: error.code, return: {out: name}}
      - hipGetErrorString: {hipError: error.code, return: {out: text}}
      - check: name == error.name and text not in ['', 'unknown error']
  - name: the exact words, from the runtime and the driver
    matrix:
      error:
        - "[hipSuccess, 'no error', 'hipSuccess', 'cudaSuccess', 'CUDA_SUCCESS']"
        - "[hipErrorNotReady, 'device not ready', 'hipErrorNotReady', 'cudaErrorNotReady', 'CUDA_ERROR_NOT_READY']"
        - "[hipErrorAssert, 'device-side assert triggered', 'hipErrorAssert', 'cudaErrorAssert', 'CUDA_ERROR_ASSERT']"
    steps:
      - hipGetErrorString: {hipError: "error[0]", return: {out: text}}
      - hipDrvGetErrorString: {hipError: "error[0]", errorString: {out: driver_text}}
      - check: text == error[1] and driver_text == error[1]
      - hipGetErrorName: {hip_error: "error[0]", return: {out: name}}
      - hipDrvGetErrorName: {hipError: "error[0]", errorString: {out: driver_name}}
      - {check: "name == error[2] and driver_name == error[2]", when: platform == 'amd'}
      - {check: "name == error[3] and driver_name == error[4]", when: platform == 'nvidia'}
  - name: the runtime describes a number that is no error
    origin: [Unit_hipGetErrorName_Negative_Parameters, Unit_hipGetErrorString_Negative_Parameters]
    steps:
      - hipGetErrorName: {hip_error: -1, return: {out: name}}
      - hipGetErrorString: {hipError: -1, return: {out: text}}
      - {check: name == 'hipErrorUnknown' and text == 'unknown error', when: platform == 'amd'}
      - {check: name == 'unrecognized error code' and text == name, when: platform == 'nvidia'}
  - name: the driver refuses it
    origin: [Unit_hipDrvGetErrorName_Negative_Parameters, Unit_hipDrvGetErrorString_Negative_Parameters]
    steps:
      - {hipDrvGetErrorName: {hipError: -1, errorString: {out: name}}, expect_error: hipErrorInvalidValue}
      - {hipDrvGetErrorString: {hipError: -1, errorString: {out: text}}, expect_error: hipErrorInvalidValue}
  - name: nowhere to put the text
    origin: [Unit_hipDrvGetErrorName_Negative_Parameters, Unit_hipDrvGetErrorString_Negative_Parameters]
    skip: {when: "platform == 'nvidia'", reason: CUDA does not check the pointer}
    steps:
      - {hipDrvGetErrorName: {hipError: hipSuccess, errorString: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipDrvGetErrorString: {hipError: hipSuccess, errorString: nullptr}, expect_error: hipErrorInvalidValue}
