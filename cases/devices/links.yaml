title: The link between two devices can be described
tags: [devices]
skip: {when: device_count < 2, reason: needs two devices}
sections:
  - name: its attributes
    origin: Unit_hipDeviceGetP2PAttribute_Basic
    matrix: {a: [0, 1]}
    steps:
      - hipDeviceCanAccessPeer: {canAccessPeer: {out: can}, deviceId: a, peerDeviceId: 1 - a}
      - hipDeviceGetP2PAttribute:
          {value: {out: access}, attr: hipDevP2PAttrAccessSupported, srcDevice: a, dstDevice: 1 - a}
      - hipDeviceGetP2PAttribute:
          {value: {out: rank}, attr: hipDevP2PAttrPerformanceRank, srcDevice: a, dstDevice: 1 - a}
      - check: access == can and rank >= 0
      - repeat:
          for: ability
          in: [hipDevP2PAttrAccessSupported, hipDevP2PAttrNativeAtomicSupported, hipDevP2PAttrHipArrayAccessSupported]
          steps:
            - hipDeviceGetP2PAttribute: {value: {out: has}, attr: ability, srcDevice: a, dstDevice: 1 - a}
            - check: has in [0, 1]
  - name: attributes with bad arguments
    origin: [Contract_PeerQuery_GetP2PAttribute_SelfDevice_IsRejected, Contract_PeerQuery_GetP2PAttribute_InvalidArgs_AreRejected]
    steps:
      - hipDeviceGetP2PAttribute: {value: nullptr, attr: hipDevP2PAttrAccessSupported, srcDevice: 0, dstDevice: 1}
        expect_error: hipErrorInvalidValue
      - hipDeviceGetP2PAttribute: {value: {out: value}, attr: 10, srcDevice: 0, dstDevice: 1}
        expect_error: hipErrorInvalidValue
      - repeat:
          for: pair
          in: [[0, 0], [-1, 1], [0, -1], [device_count, 1], [0, device_count]]
          steps:
            - hipDeviceGetP2PAttribute:
                {value: {out: value}, attr: hipDevP2PAttrAccessSupported, srcDevice: "pair[0]", dstDevice: "pair[1]"}
              expect_error: hipErrorInvalidDevice
  - name: its type and length are the same both ways
    origin: Unit_hipExtGetLinkTypeAndHopCount_Positive_Basic
    steps:
      - hipExtGetLinkTypeAndHopCount: {device1: 0, device2: 1, linktype: {out: type}, hopcount: {out: hops}}
      - hipExtGetLinkTypeAndHopCount: {device1: 1, device2: 0, linktype: {out: type_back}, hopcount: {out: hops_back}}
      - check: hops > 0 and hops == hops_back and type == type_back
  - name: type and length with bad arguments
    origin:
      - Unit_hipExtGetLinkTypeAndHopCount_Negative_Parameters
      - Contract_PeerQuery_LinkTypeAndHopCount_SameDevice_IsRejected
      - Contract_PeerQuery_LinkTypeAndHopCount_InvalidDevice_IsRejected
      - Contract_PeerQuery_LinkTypeAndHopCount_NullOutputs_AreRejected
    steps:
      - repeat:
          for: pair
          in: [[0, 0], [-1, 0], [0, -1], [-1, -2]]
          steps:
            - hipExtGetLinkTypeAndHopCount:
                {device1: "pair[0]", device2: "pair[1]", linktype: {out: t}, hopcount: {out: n}}
              expect_error: hipErrorInvalidValue
      - repeat:
          for: pair
          in: [[device_count, 0], [0, device_count], [device_count, device_count + 1]]
          steps:
            - hipExtGetLinkTypeAndHopCount:
                {device1: "pair[0]", device2: "pair[1]", linktype: {out: t}, hopcount: {out: n}}
              expect_error: hipErrorInvalidDevice
      - hipExtGetLinkTypeAndHopCount: {device1: 0, device2: 1, linktype: nullptr, hopcount: {out: n}}
        expect_error: hipErrorInvalidValue
      - hipExtGetLinkTypeAndHopCount: {device1: 0, device2: 1, linktype: {out: t}, hopcount: nullptr}
        expect_error: hipErrorInvalidValue
      - hipExtGetLinkTypeAndHopCount: {device1: 0, device2: 1, linktype: nullptr, hopcount: nullptr}
        expect_error: hipErrorInvalidValue
