title: Integer intrinsics count, shift, multiply and average exactly
tags: [math]
source: |
  #define I (blockIdx.x * blockDim.x + threadIdx.x)
  #define KERNEL(name, ...)                                                             \
    template <class T> __global__ void name(const T* in, T* out) {                      \
      [[maybe_unused]] T a = in[I], b = in[1024 + I], c = in[2048 + I];                 \
      out[I] = __VA_ARGS__;                                                             \
    }
  #define BY_SIZE(name) [=] { if constexpr (sizeof(T) == 4) return name(a); else return name##ll(a); }()
  #define BY_SIGN(of_signed, of_unsigned, ...) T(-1) < 0 ? T(of_signed(__VA_ARGS__)) : T(of_unsigned(__VA_ARGS__))
  KERNEL(reverse, BY_SIZE(__brev)) KERNEL(leading_zeros, BY_SIZE(__clz))
  KERNEL(first_set, BY_SIZE(__ffs)) KERNEL(population, BY_SIZE(__popc))
  KERNEL(product24, BY_SIGN(__mul24, __umul24, a, b))
  KERNEL(high32, BY_SIGN(__mulhi, __umulhi, a, b)) KERNEL(high64, BY_SIGN(__mul64hi, __umul64hi, a, b))
  KERNEL(mean_down, BY_SIGN(__hadd, __uhadd, a, b)) KERNEL(mean_up, BY_SIGN(__rhadd, __urhadd, a, b))
  KERNEL(distance, BY_SIGN(__sad, __usad, a, b, c))
  KERNEL(left, __funnelshift_l(a, b, c % 70)) KERNEL(left_clamped, __funnelshift_lc(a, b, c % 70))
  KERNEL(right, __funnelshift_r(a, b, c % 70)) KERNEL(right_clamped, __funnelshift_rc(a, b, c % 70))
  KERNEL(permute, __byte_perm(a, b, c & 0x7777))
blocks:
  # Every pair of some special values, every single bit, every run of low bits, and patterns of all lengths.
  evaluate:
    steps:
      - let:
          size: 8 * sizeof(T)
          bit: arange(size)
          special: [0, 1, -1, 42, -42, 0xFFFFFF, 0xFFFFFFFF, 2 ** (size - 1)]
          patterns: (arange(1, 833) ** 3 * 0x9E3779B97F4A7C15 % 2 ** size) >> arange(832) % 4 * (arange(832) % 16)
          bits: concatenate([1 << arange(64) % size, (2 << arange(64) % size) - 1])
          a: astype(concatenate([repeat(special, 8), bits, patterns]), T)
          b: astype(concatenate([tile(special, 8), flip(patterns), bits]), T)
          c: roll(b, 100)
      - create_buffer: {name: input, memory: device, dtype: T, count: [3, 1024], init: [a, b, c]}
      - create_buffer: {name: out, memory: device, dtype: T, count: 1024}
      - launch: {function: kernel<T>, grid: 4, block: 256, args: [input, out]}
  evaluate_bits:
    steps:
      - use: evaluate
      - let: {is_set: "view(a, 'uint8')[arange(1024)[:, newaxis] * sizeof(T) + bit // 8] >> bit % 8 & 1"}
sections:
  - name: reversal
    origin: [Unit_Device___brev_Sanity_Positive, Unit_Device___brevll_Sanity_Positive, Unit_brev]
    matrix: {kernel: [reverse], T: [uint32, uint64]}
    steps:
      - use: evaluate_bits
      - check: view(out, 'uint8') == ravel(sum(reshape(flip(is_set, 1), [1024, sizeof(T), 8]) << arange(8), 2))
  - name: leading zeros
    origin: [Unit_Device___clz_Sanity_Positive, Unit_Device___clzll_Sanity_Positive, Unit_clz]
    matrix: {kernel: [leading_zeros], T: [int32, uint32, int64, uint64]}
    steps:
      - use: evaluate_bits
      - check_buffer: {buffer: out, equals: "size - max(is_set * (bit + 1), axis=1)"}
  - name: the first set bit
    origin: [Unit_Device___ffs_Sanity_Positive, Unit_Device___ffsll_Sanity_Positive, Unit_ffs]
    matrix: {kernel: [first_set], T: [int32, uint32, int64, uint64]}
    steps:
      - use: evaluate_bits
      - check_buffer: {buffer: out, equals: "where(a == 0, 0, argmax(is_set, 1) + 1)"}
  - name: set bits
    origin: [Unit_Device___popc_Sanity_Positive, Unit_Device___popcll_Sanity_Positive, Unit_popc]
    matrix: {kernel: [population], T: [uint32, uint64]}
    steps:
      - use: evaluate_bits
      - check_buffer: {buffer: out, equals: "sum(is_set, 1)"}
  - name: products of 24 bits
    origin: [Unit_Device___mul24_Sanity_Positive, Unit_Device___umul24_Sanity_Positive]
    matrix: {kernel: [product24], T: [int32, uint32]}
    steps:
      - use: evaluate
      - check_buffer: {buffer: out, equals: "astype((astype(a << 8, T) >> 8) * (astype(b << 8, T) >> 8), T)"}
  - name: high halves of products
    origin: [Unit_Device___mulhi_Sanity_Positive, Unit_Device___umulhi_Sanity_Positive]
    matrix: {kernel: [high32], T: [int32, uint32]}
    steps:
      - use: evaluate
      - check_buffer: {buffer: out, equals: a * b >> 32}
  - name: high halves of long products
    origin: [Unit_Device___mul64hi_Sanity_Positive, Unit_Device___umul64hi_Sanity_Positive]
    matrix: {kernel: [high64], T: [int64, uint64]}
    steps:
      - use: evaluate
      - check_buffer: {buffer: out, equals: a * b >> 64}
  - name: means rounded down
    origin: [Unit_Device___hadd_Sanity_Positive, Unit_Device___uhadd_Sanity_Positive]
    matrix: {kernel: [mean_down], T: [int32, uint32]}
    steps:
      - use: evaluate
      - check_buffer: {buffer: out, equals: a + b >> 1}
        xfail: {when: "platform == 'amd' and hip_version < (6, 4)", reason: "the sum overflows, and a signed mean is 0 or 1"}
  - name: means rounded up
    origin: [Unit_Device___rhadd_Sanity_Positive, Unit_Device___urhadd_Sanity_Positive]
    matrix: {kernel: [mean_up], T: [int32, uint32]}
    steps:
      - use: evaluate
      - check_buffer: {buffer: out, equals: a + b + 1 >> 1}
        xfail: {when: "platform == 'amd' and hip_version < (6, 4)", reason: "the sum overflows, and a signed mean is 0 or 1"}
  - name: sums of absolute differences
    origin: [Unit_Device___sad_Sanity_Positive, Unit_Device___usad_Sanity_Positive]
    matrix: {kernel: [distance], T: [int32, uint32]}
    steps:
      - use: evaluate
      - let: {expected: "astype(abs(a - b) + c, T)", near: abs(a - b) < 2 ** 31}
      - check: out[near] == expected[near]
      - check: out[~near] == expected[~near]
        xfail: {when: platform == 'amd' and T == 'int32', last_seen: 7.2, reason: the difference overflows an int}
  - name: funnel shifts to the left
    origin: [Unit_Device___funnelshift_l_Sanity_Positive, Unit_Device___funnelshift_lc_Sanity_Positive, Unit_funnelshift]
    matrix: {kernel: [left, left_clamped], T: [uint32]}
    steps:
      - use: evaluate
      - let: {by: "c % 70 % 32 if kernel == 'left' else minimum(c % 70, 32)"}
      - check_buffer: {buffer: out, equals: uint32((b << 32 | a) << by >> 32)}
  - name: funnel shifts to the right
    origin: [Unit_Device___funnelshift_r_Sanity_Positive, Unit_Device___funnelshift_rc_Sanity_Positive, Unit_funnelshift]
    matrix: {kernel: [right, right_clamped], T: [uint32]}
    steps:
      - use: evaluate
      - let: {by: "c % 70 % 32 if kernel == 'right' else minimum(c % 70, 32)"}
      - check_buffer: {buffer: out, equals: uint32((b << 32 | a) >> by)}
  - name: choosing bytes
    origin: Unit_Device___byte_perm_Sanity_Positive
    matrix: {kernel: [permute], T: [uint32]}
    steps:
      - use: evaluate
      - let: {byte: "arange(4)[:, newaxis]"}
      - check_buffer: {buffer: out, equals: "sum(((b << 32 | a) >> 8 * (c >> 4 * byte & 7) & 255) << 8 * byte, 0)"}
