title: Environment variables choose the devices that a process sees
tags: [multiprocess, devices]
let:
  all_devices: device_count
blocks:
  sees:
    parameters: [count]
    steps:
      - hipGetDeviceCount: {count: {out: seen}}
      - check: seen == count
      - repeat:
          for: i
          times: count
          steps:
            - hipSetDevice: {deviceId: i}
            - hipGetDevice: {deviceId: {out: current}}
            - check: current == i
      - {hipSetDevice: {deviceId: count}, expect_error: hipErrorInvalidDevice}
      - hipGetDevice: {deviceId: {out: current}}
      - check: current == count - 1
  sees_none:
    steps:
      - {hipGetDeviceCount: {count: {out: seen}}, expect_error: hipErrorNoDevice}
      - {hipSetDevice: {deviceId: 0}, expect_error: hipErrorNoDevice}
      - {hipGetDevice: {deviceId: {out: current}}, expect_error: hipErrorNoDevice}
sections:
  - name: the first device alone
    origin:
      - Unit_hipGetDeviceCount_MaskedDevices
      - Unit_hipDeviceGet_MaskedDevices
      - Unit_hipDeviceGetAttribute_MaskedDevices
      - Unit_hipDeviceGetPCIBusId_MaskedDevices
      - Unit_hipDeviceTotalMem_MaskedDevices
      - Unit_hipGetDeviceProperties_MaskedDevices
    steps:
      - process:
          env: {ROCR_VISIBLE_DEVICES: 0, HIP_VISIBLE_DEVICES: 0, CUDA_VISIBLE_DEVICES: 0}
          steps:
            - use: {block: sees, with: {count: 1}}
            - {hipDeviceComputeCapability: {major: {out: major}, minor: {out: minor}, device: 1}, expect_error: any}
            - {hipDeviceGetAttribute: {pi: {out: bus}, attr: hipDeviceAttributePciBusId, deviceId: 1}, expect_error: any}
            - {hipDeviceGetPCIBusId: {pciBusId: {out: bus, count: 20}, len: 20, device: 1}, expect_error: any}
            - {hipDeviceTotalMem: {bytes: {out: bytes}, device: 1}, expect_error: any}
            - {hipGetDeviceProperties: {prop: {out: properties}, deviceId: 1}, expect_error: any}
  - name: all devices, last first
    skip: {when: platform == 'nvidia', reason: CUDA does not read HIP's variable}
    let:
      backwards: flip(arange(all_devices))
    steps:
      - hipDeviceGetPCIBusId: {pciBusId: {out: last, count: 20}, len: 20, device: all_devices - 1}
      - process:
          env: {HIP_VISIBLE_DEVICES: backwards}
          steps:
            - use: {block: sees, with: {count: all_devices}}
            - hipDeviceGetPCIBusId: {pciBusId: {out: first, count: 20}, len: 20, device: 0}
      - check: first == last
  - name: some of those that ROCr leaves
    origin: [Unit_hipSetDevice_MaxRvdMinHvdDevicesList, Unit_hipSetDevice_RvdCvdDevicesList]
    skip: {when: platform == 'nvidia', reason: CUDA has no ROCr}
    let:
      every: arange(all_devices)
      even: every[::2]
    steps:
      - process:
          env: {ROCR_VISIBLE_DEVICES: every, HIP_VISIBLE_DEVICES: even}
          steps: [use: {block: sees, with: {count: len(even)}}]
      - process:
          env: {ROCR_VISIBLE_DEVICES: every, CUDA_VISIBLE_DEVICES: even}
          steps: [use: {block: sees, with: {count: len(even)}}]
  - name: a device that does not exist
    skip: {when: platform == 'nvidia', reason: hipspec does not start CUDA without a device}
    steps:
      - process: {env: {HIP_VISIBLE_DEVICES: all_devices}, steps: [use: sees_none]}
