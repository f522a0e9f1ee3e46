title: Every error has a name and a description
tags: [errors]
sections:
  - name: each error has both
    origin:
      - Unit_hipGetErrorName_Positive_Basic
      - Unit_hipGetErrorString_Positive_Basic
      - Contract_ErrorApi_GetErrorNameSuccess_ReturnsNonEmptyString
      - Contract_ErrorApi_GetErrorNameInvalidValue_ReturnsNonEmptyString
      - Contract_ErrorApi_GetErrorStringSuccess_ReturnsNonEmptyString
      - Contract_ErrorApi_GetErrorStringInvalidValue_ReturnsNonEmptyString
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
    origin:
      - Contract_Runtime_GetErrorNameSuccess_ReturnsSuccessString
      - Contract_Runtime_GetErrorStringSuccess_ReturnsSuccessString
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
  - name: the driver says the same each time
    origin:
      - Contract_DriverError_GetErrorName_KnownCode_ReturnsNonEmptyString
      - Contract_DriverError_GetErrorString_KnownCode_ReturnsNonEmptyString
      - Contract_DriverError_GetErrorName_RepeatedQueryIsStable
      - Contract_DriverError_GetErrorString_RepeatedQueryIsStable
    matrix: {code: [hipSuccess, hipErrorInvalidValue, hipErrorNotSupported]}
    steps:
      - repeat:
          for: i
          times: 2
          steps:
            - hipDrvGetErrorName: {hipError: code, errorString: {out: "names[i]"}}
            - hipDrvGetErrorString: {hipError: code, errorString: {out: "texts[i]"}}
      - check: names[0] != '' and names[1] == names[0] and texts[0] != '' and texts[1] == texts[0]
  - name: the runtime describes a number that is no error
    origin:
      - Unit_hipGetErrorName_Negative_Parameters
      - Unit_hipGetErrorString_Negative_Parameters
      - Contract_ErrorApi_GetErrorNameUnknownError_ReturnsNonNullString
      - Contract_ErrorApi_GetErrorStringUnknownError_ReturnsNonNullString
    steps:
      - hipGetErrorName: {hip_error: -1, return: {out: name}}
      - hipGetErrorString: {hipError: -1, return: {out: text}}
      - {check: name == 'hipErrorUnknown' and text == 'unknown error', when: platform == 'amd'}
      - {check: name == 'unrecognized error code' and text == name, when: platform == 'nvidia'}
  - name: the driver refuses it
    origin:
      - Unit_hipDrvGetErrorName_Negative_Parameters
      - Unit_hipDrvGetErrorString_Negative_Parameters
      - Contract_DriverError_GetErrorName_InvalidCode_IsRejected
      - Contract_DriverError_GetErrorString_InvalidCode_IsRejected
    steps:
      - {hipDrvGetErrorName: {hipError: -1, errorString: {out: name}}, expect_error: hipErrorInvalidValue}
      - {hipDrvGetErrorString: {hipError: -1, errorString: {out: text}}, expect_error: hipErrorInvalidValue}
  - name: nowhere to put the text
    origin: [Unit_hipDrvGetErrorName_Negative_Parameters, Unit_hipDrvGetErrorString_Negative_Parameters]
    skip: {when: "platform == 'nvidia'", reason: CUDA does not check the pointer}
    steps:
      - {hipDrvGetErrorName: {hipError: hipSuccess, errorString: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipDrvGetErrorString: {hipError: hipSuccess, errorString: nullptr}, expect_error: hipErrorInvalidValue}
