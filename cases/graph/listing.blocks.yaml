blocks:
  # A query wrote `n` nodes into `found`, an array with `room` entries. HIP promises no order.
  check_listing:
    parameters: [expected]
    steps:
      - check: n == min(room, len(expected))
      - check: len(unique(found[:n])) == n and isin(found[:n], expected)
      - {check: "array(found[n:]) == 0", when: room > n}
