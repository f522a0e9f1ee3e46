title: Written for the first release
matrix: {n: [0, 1, 2, 99]}
xfail: {when: n == 2, reason: a mark}
steps:
  - hipSetDevice: {deviceId: n // 99 * 99}
  - check: n == 0
