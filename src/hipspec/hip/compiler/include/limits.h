// <limits.h>, <float.h> and std::numeric_limits for the built-in types.
#pragma once

#ifndef CHAR_BIT
#define CHAR_BIT 8
#endif
#define SCHAR_MAX 127
#define SCHAR_MIN (-128)
#define UCHAR_MAX 255
#define CHAR_MAX SCHAR_MAX
#define CHAR_MIN SCHAR_MIN
#define SHRT_MAX 32767
#define SHRT_MIN (-32768)
#define USHRT_MAX 65535
#ifndef INT_MAX
#define INT_MAX 2147483647
#endif
#define INT_MIN (-INT_MAX - 1)
#define UINT_MAX 4294967295U
#define LONG_MAX 9223372036854775807L
#define LONG_MIN (-LONG_MAX - 1)
#define ULONG_MAX 18446744073709551615UL
#define LLONG_MAX 9223372036854775807LL
#define LLONG_MIN (-LLONG_MAX - 1)
#define ULLONG_MAX 18446744073709551615ULL

#define FLT_RADIX 2
#define FLT_MANT_DIG 24
#define FLT_DIG 6
#define FLT_EPSILON 0x1p-23f
#define FLT_MIN 0x1p-126f
#define FLT_MAX 0x1.fffffep127f
#define DBL_MANT_DIG 53
#define DBL_DIG 15
#define DBL_EPSILON 0x1p-52
#define DBL_MIN 0x1p-1022
#define DBL_MAX 0x1.fffffffffffffp1023

namespace std {

template <class T> struct numeric_limits {
  static_assert(T(1) / T(2) == T(0), "numeric_limits is known for the integers, float and double");
  static constexpr bool is_integer = true;
  static constexpr bool is_signed = T(-1) < T(0);
  static constexpr int digits = T(2) == T(1) ? 1 : 8 * sizeof(T) - is_signed;
  __device__ static constexpr T max() { return T(~0ULL >> (64 - digits)); }
  __device__ static constexpr T min() { return is_signed ? T(-1 - (long long)max()) : T(0); }
  __device__ static constexpr T lowest() { return min(); }
  __device__ static constexpr T epsilon() { return T(0); }
};

#define HIPSPEC_FLOAT_LIMITS(T, PREFIX)                                  \
  template <> struct numeric_limits<T> {                                 \
    static constexpr bool is_integer = false;                            \
    static constexpr bool is_signed = true;                              \
    static constexpr int digits = PREFIX##_MANT_DIG;                     \
    __device__ static constexpr T max() { return PREFIX##_MAX; }         \
    __device__ static constexpr T min() { return PREFIX##_MIN; }         \
    __device__ static constexpr T lowest() { return -PREFIX##_MAX; }     \
    __device__ static constexpr T epsilon() { return PREFIX##_EPSILON; } \
    __device__ static constexpr T infinity() { return __builtin_huge_valf(); } \
    __device__ static constexpr T quiet_NaN() { return __builtin_nanf(""); }   \
  };
HIPSPEC_FLOAT_LIMITS(float, FLT)
HIPSPEC_FLOAT_LIMITS(double, DBL)
#undef HIPSPEC_FLOAT_LIMITS

}  // namespace std
