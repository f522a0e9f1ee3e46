// The constants of <math.h>, and the names in std for the functions that the compiler has built in.
#pragma once

#ifndef INFINITY
#define INFINITY __builtin_huge_valf()
#define NAN __builtin_nanf("")
#endif
#ifndef HUGE_VAL
#define HUGE_VAL __builtin_huge_val()
#define HUGE_VALF __builtin_huge_valf()
#endif
#define M_E 2.7182818284590452354
#define M_LOG2E 1.4426950408889634074
#define M_LOG10E 0.43429448190325182765
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#define M_1_PI 0.31830988618379067154
#define M_2_PI 0.63661977236758134308
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440

namespace std {
using ::abs, ::fabs, ::fmin, ::fmax, ::fdim, ::fma, ::fmod, ::remainder, ::copysign, ::nextafter;
using ::ceil, ::floor, ::trunc, ::round, ::lround, ::llround, ::rint, ::lrint, ::llrint, ::nearbyint;
using ::sqrt, ::cbrt, ::hypot, ::pow, ::exp, ::exp2, ::expm1, ::log, ::log2, ::log10, ::log1p;
using ::sin, ::cos, ::tan, ::asin, ::acos, ::atan, ::atan2, ::sinh, ::cosh, ::tanh, ::asinh, ::acosh, ::atanh;
using ::erf, ::erfc, ::tgamma, ::lgamma, ::frexp, ::ldexp, ::modf, ::scalbn, ::ilogb, ::logb;
using ::isnan, ::isinf, ::isfinite, ::signbit;
using ::fabsf, ::fminf, ::fmaxf, ::fmaf, ::ceilf, ::floorf, ::sqrtf, ::powf, ::expf, ::logf, ::sinf, ::cosf;
}  // namespace std
