# Each macro makes one right call, and then wrong ones. A wrong call is one error, so their count says that all were refused
# and that no right one was.
title: A device function refuses arguments of the wrong types
tags: [device]
skip: {when: platform == 'nvidia', reason: NVRTC stops at 100 errors}
blocks:
  compile:
    steps:
      - hiprtcCompileProgram: {prog: program, numOptions: 2, options: [text: -ferror-limit=0, text: -w]}
        expect_error: HIPRTC_ERROR_COMPILATION
      - hiprtcGetProgramLogSize: {prog: program, logSizeRet: {out: size}}
      - hiprtcGetProgramLog: {prog: program, log: {out: log, count: size + 1}}
      - hiprtcDestroyProgram: {prog: [program]}
      - check: "'undeclared' not in log"
sections:
  - name: math functions
    origin:
      [Unit_Device_log_logf_Negative_RTC, Unit_Device_log2_log2f_Negative_RTC, Unit_Device_log10_log10f_Negative_RTC,
       Unit_Device_log1p_log1pf_Negative_RTC, Unit_Device_logb_logbf_Negative_RTC, Unit_Device_ilogb_ilogbf_Negative_RTC,
       Unit_Device_fabs_fabsf_Negative_RTC, Unit_Device_copysign_copysignf_Negative_RTC, Unit_Device_fmax_fmaxf_Negative_RTC,
       Unit_Device_fmin_fminf_Negative_RTC, Unit_Device_nextafter_nextafterf_Negative_RTC, Unit_Device_fma_fmaf_Negative_RTC,
       Unit_Device_fdividef_Negative_RTC, Unit_Device_isfinite_Negative_RTC, Unit_Device_isinf_Negative_RTC,
       Unit_Device_isnan_Negative_RTC, Unit_Device_signbit_Negative_RTC, Unit_Device_exp_expf_Negative_RTC,
       Unit_Device_exp2_exp2f_Negative_RTC, Unit_Device_expm1_expm1f_Negative_RTC, Unit_Device_exp10_exp10f_Negative_RTC,
       Unit_Device_frexp_frexpf_Negative_RTC, Unit_Device_pow_powf_Negative_RTC, Unit_Device_ldexp_ldexpf_Negative_RTC,
       Unit_Device_powi_powif_Negative_RTC, Unit_Device_scalbn_scalbnf_Negative_RTC, Unit_Device_scalbln_scalblnf_Negative_RTC,
       Unit_Device_fmod_fmodf_Negative_RTC, Unit_Device_remainder_remainder_Negative_RTC, Unit_Device_fdim_fdimf_Negative_RTC,
       Unit_Device_trunc_truncf_Negative_RTC, Unit_Device_round_roundf_Negative_RTC, Unit_Device_rint_rintf_Negative_RTC,
       Unit_Device_nearbyint_nearbyintf_Negative_RTC, Unit_Device_ceil_ceilf_Negative_RTC,
       Unit_Device_floor_floorf_Negative_RTC, Unit_Device_lrint_lrintf_Negative_RTC, Unit_Device_lround_lroundf_Negative_RTC,
       Unit_Device_llrint_llrintf_Negative_RTC, Unit_Device_llround_llroundf_Negative_RTC,
       Unit_Device_remquo_remquof_Negative_RTC, Unit_Device_sqrt_sqrtf_Negative_RTC,
       Unit_Device_rsqrt_rsqrtf_Negative_RTC, Unit_Device_cbrt_cbrtf_Negative_RTC, Unit_Device_rcbrt_rcbrtf_Negative_RTC,
       Unit_Device_hypot_hypotf_Negative_RTC, Unit_Device_rhypot_rhypotf_Negative_RTC, Unit_Device_norm3d_norm3df_Negative_RTC,
       Unit_Device_rnorm3d_rnorm3df_Negative_RTC, Unit_Device_norm4d_norm4df_Negative_RTC,
       Unit_Device_rnorm4d_rnorm4df_Negative_RTC, Unit_Device_norm_normf_Negative_RTC, Unit_Device_rnorm_rnormf_Negative_RTC,
       Unit_Device_erf_erff_Negative_RTC, Unit_Device_erfc_erfcf_Negative_RTC, Unit_Device_erfinv_erfinvf_Negative_RTC,
       Unit_Device_erfcinv_erfcinvf_Negative_RTC, Unit_Device_erfcx_erfcxf_Negative_RTC,
       Unit_Device_normcdf_normcdff_Negative_RTC, Unit_Device_normcdfinv_normcdfinvf_Negative_RTC,
       Unit_Device_tgamma_tgammaf_Negative_RTC, Unit_Device_lgamma_lgammaf_Negative_RTC,
       Unit_Device_cyl_bessel_i0_cyl_bessel_i0f_Negative_RTC, Unit_Device_cyl_bessel_i1_cyl_bessel_i1f_Negative_RTC,
       Unit_Device_y0_y0f_Negative_RTC, Unit_Device_y1_y1f_Negative_RTC, Unit_Device_yn_ynf_Negative_RTC,
       Unit_Device_j0_j0f_Negative_RTC, Unit_Device_j1_j1f_Negative_RTC, Unit_Device_jn_jnf_Negative_RTC,
       Unit_Device_sin_sinf_Negative_RTC, Unit_Device_cos_cosf_Negative_RTC, Unit_Device_tan_tanf_Negative_RTC,
       Unit_Device_asin_asinf_Negative_RTC, Unit_Device_acos_acosf_Negative_RTC, Unit_Device_atan_atanf_Negative_RTC,
       Unit_Device_sinh_sinhf_Negative_RTC, Unit_Device_cosh_coshf_Negative_RTC, Unit_Device_tanh_tanhf_Negative_RTC,
       Unit_Device_asinh_asinhf_Negative_RTC, Unit_Device_acosh_acoshf_Negative_RTC, Unit_Device_atanh_atanhf_Negative_RTC,
       Unit_Device_sinpi_sinpif_Negative_RTC, Unit_Device_cospi_cospif_Negative_RTC, Unit_Device_atan2_atan2f_Negative_RTC,
       Unit_Device_sincos_sincosf_Negative_RTC, Unit_Device_sincospi_sincospif_Negative_RTC]
    steps:
      - hiprtcCreateProgram:
          prog: {out: program}
          name: {text: wrong.hip}
          numHeaders: 0
          headers: nullptr
          includeNames: nullptr
          src:
            text: |
              struct Opaque {};
              #define WRONG(call) { Real* bad; call; } { Opaque bad; call; }
              #define POINTERS(call, A, B, C) { char* bad; call; } { short* bad; call; } { long* bad; call; } \
                { long long* bad; call; } { Opaque* bad; call; } { A* bad; call; } { B* bad; call; } { C* bad; call; }
              #define ONE(f) f(x); WRONG(f(bad))
              #define TWO(f) f(x, x); WRONG(f(bad, x)) WRONG(f(x, bad))
              #define THREE(f) f(x, x, x); WRONG(f(bad, x, x)) WRONG(f(x, bad, x)) WRONG(f(x, x, bad))
              #define FOUR(f) f(x, x, x, x); WRONG(f(bad, x, x, x)) WRONG(f(x, bad, x, x)) \
                WRONG(f(x, x, bad, x)) WRONG(f(x, x, x, bad))
              #define FREXP(f) f(x, &i); WRONG(f(bad, &i)) POINTERS(f(x, bad), float, double, const int)
              #define REMQUO(f) f(x, x, &i); WRONG(f(bad, x, &i)) WRONG(f(x, bad, &i)) \
                POINTERS(f(x, x, bad), float, double, const int)
              #define MODF(f) f(x, &x); WRONG(f(bad, &x)) POINTERS(f(x, bad), int, unsigned, const Real)
              #define NORM(f) f(1, &x); WRONG(f(bad, &x)) POINTERS(f(1, bad), int, Other, const Other)
              #define SINCOS(f) f(x, &x, &x); WRONG(f(bad, &x, &x)) \
                POINTERS(f(x, bad, &x), int, Other, const Real) POINTERS(f(x, &x, bad), int, Other, const Real)
              #define FLOATS(...) { using Real = float; using Other = double; Real x; __VA_ARGS__ }
              #define DOUBLES(...) { using Real = double; using Other = float; Real x; __VA_ARGS__ }
              #define BOTH(kind, name) FLOATS(kind(name##f)) DOUBLES(kind(name))
              #define UNARY(name) BOTH(ONE, name)
              #define BINARY(name) BOTH(TWO, name)
              __global__ void kernel(int i) {
                UNARY(log) UNARY(log2) UNARY(log10) UNARY(log1p) UNARY(logb) UNARY(ilogb) UNARY(exp) UNARY(exp2) UNARY(exp10)
                UNARY(expm1) UNARY(trunc) UNARY(round) UNARY(rint) UNARY(nearbyint) UNARY(ceil) UNARY(floor) UNARY(lrint)
                UNARY(lround) UNARY(llrint) UNARY(llround) UNARY(sqrt) UNARY(rsqrt) UNARY(cbrt) UNARY(rcbrt) UNARY(erf)
                UNARY(erfc) UNARY(erfinv) UNARY(erfcinv) UNARY(erfcx) UNARY(normcdf) UNARY(normcdfinv) UNARY(lgamma)
                UNARY(tgamma) UNARY(j0) UNARY(j1) UNARY(y0) UNARY(y1) UNARY(cyl_bessel_i0) UNARY(cyl_bessel_i1) UNARY(fabs)
                UNARY(sin) UNARY(cos) UNARY(tan) UNARY(asin) UNARY(acos) UNARY(atan) UNARY(sinh) UNARY(cosh) UNARY(tanh)
                UNARY(asinh) UNARY(acosh) UNARY(atanh) UNARY(sinpi) UNARY(cospi)
                BINARY(ldexp) BINARY(powi) BINARY(scalbn) BINARY(scalbln) BINARY(pow) BINARY(copysign) BINARY(fmax) BINARY(fmin)
                BINARY(nextafter) BINARY(fmod) BINARY(remainder) BINARY(fdim) BINARY(hypot) BINARY(rhypot) BINARY(atan2)
                BINARY(jn) BINARY(yn)
                BOTH(THREE, fma) BOTH(THREE, norm3d) BOTH(THREE, rnorm3d) BOTH(FOUR, norm4d) BOTH(FOUR, rnorm4d)
                BOTH(FREXP, frexp) BOTH(REMQUO, remquo) BOTH(MODF, modf) BOTH(NORM, norm) BOTH(NORM, rnorm) BOTH(SINCOS, sincos)
                BOTH(SINCOS, sincospi)
                FLOATS(TWO(fdividef) ONE(isfinite) ONE(isinf) ONE(isnan) ONE(signbit))
                DOUBLES(ONE(isfinite) ONE(isinf) ONE(isnan) ONE(signbit))
              }
      - use: compile
      - check: "'616 errors generated' in log"
  - name: conversions
    origin:
      [Unit_Device___double2int_Negative_RTC, Unit_Device___double2uint_Negative_RTC, Unit_Device___double2ll_Negative_RTC,
       Unit_Device___double2ull_Negative_RTC, Unit_Device___double2float_Negative_RTC, Unit_Device___double2hiint_Negative_RTC,
       Unit_Device___double2loint_Negative_RTC, Unit_Device___double_as_longlong_Negative_RTC,
       Unit_Device___float2int_Negative_RTC, Unit_Device___float2uint_Negative_RTC, Unit_Device___float2ll_Negative_RTC,
       Unit_Device___float2ull_Negative_RTC, Unit_Device___float_as_int_Negative_RTC, Unit_Device___float_as_uint_Negative_RTC,
       Unit_Device_int2float___Negative_RTC, Unit_Device___uint2float_Negative_RTC, Unit_Device___int2double_Negative_RTC,
       Unit_Device___uint2double_Negative_RTC, Unit_Device___ll2float_Negative_RTC, Unit_Device___ull2float_Negative_RTC,
       Unit_Device___ll2double_Negative_RTC, Unit_Device___ull2double_Negative_RTC, Unit_Device___int_as_float_Negative_RTC,
       Unit_Device___uint_as_float_Negative_RTC, Unit_Device___longlong_as_double_Negative_RTC,
       Unit_Device___hiloint2double_Negative_RTC]
    steps:
      - hiprtcCreateProgram:
          prog: {out: program}
          name: {text: wrong.hip}
          numHeaders: 0
          headers: nullptr
          includeNames: nullptr
          src:
            text: |
              struct Opaque {};
              #define CAST(f) f(1); f(&x); f(opaque); opaque = f(1);
              #define ROUNDING(name) CAST(__##name##_rn) CAST(__##name##_rz) CAST(__##name##_rd) CAST(__##name##_ru)
              __global__ void kernel(int x, Opaque opaque) {
                ROUNDING(double2int) ROUNDING(double2uint) ROUNDING(double2ll) ROUNDING(double2ull) ROUNDING(double2float)
                ROUNDING(float2int) ROUNDING(float2uint) ROUNDING(float2ll) ROUNDING(float2ull) ROUNDING(int2float)
                ROUNDING(uint2float) ROUNDING(ll2float) ROUNDING(ull2float) ROUNDING(ll2double) ROUNDING(ull2double)
                CAST(__double2hiint) CAST(__double2loint) CAST(__double_as_longlong) CAST(__float_as_int) CAST(__float_as_uint)
                CAST(__int_as_float) CAST(__uint_as_float) CAST(__longlong_as_double) CAST(__int2double_rn)
                CAST(__uint2double_rn)
                __hiloint2double(1, 1); opaque = __hiloint2double(1, 1);
                __hiloint2double(&x, 1); __hiloint2double(opaque, 1); __hiloint2double(1, &x); __hiloint2double(1, opaque);
              }
      - use: compile
      - check: "'215 errors generated' in log"
  - name: atomics, barriers and printf
    origin:
      [Unit_atomicAdd_Negative_Parameters_RTC, Unit_atomicSub_Negative_Parameters_RTC, Unit_atomicExch_Negative_Parameters_RTC,
       Unit_atomicExch_system_Negative_Parameters_RTC, Unit_atomicCAS_Negative_Parameters_RTC,
       Unit_atomicAnd_Negative_Parameters_RTC, Unit_atomicOr_Negative_Parameters_RTC, Unit_atomicXor_Negative_Parameters_RTC,
       Unit_atomicInc_Negative_Parameters_RTC, Unit_atomicDec_Negative_Parameters_RTC,
       Unit___syncthreads_count_Negative_Parameters_RTC, Unit___syncthreads_and_Negative_Parameters_RTC,
       Unit___syncthreads_or_Negative_Parameters_RTC, Unit_Printf_Negative_Parameters_RTC]
    steps:
      - hiprtcCreateProgram:
          prog: {out: program}
          name: {text: wrong.hip}
          numHeaders: 0
          headers: nullptr
          includeNames: nullptr
          src:
            text: |
              struct Opaque {};
              #define ATOMIC(f, ...) f(at, __VA_ARGS__); f(&at, __VA_ARGS__); f(1, __VA_ARGS__); f((Opaque*)at, __VA_ARGS__); \
                f((char*)at, __VA_ARGS__); f((short*)at, __VA_ARGS__); f((long*)at, __VA_ARGS__); f((long long*)at, __VA_ARGS__);
              #define UPDATE(f) ATOMIC(f, 1) f(at, at); f(at, opaque);
              #define BITWISE(f) UPDATE(f) f((float*)at, 1); f((double*)at, 1);
              #define FOR_ANY UPDATE(atomicAdd) UPDATE(atomicSub) UPDATE(atomicExch) UPDATE(atomicExch_system) \
                ATOMIC(atomicCAS, 1, 2) atomicCAS(at, at, 2); atomicCAS(at, 1, at);
              #define FOR_INTEGERS FOR_ANY BITWISE(atomicAnd) BITWISE(atomicOr) BITWISE(atomicXor)
              #define BARRIER(f) f(1); f(&opaque); f(opaque);
              #define PRINT(T) printf((T*)0);
              __global__ void kernel(Opaque opaque) {
                { int* at; FOR_INTEGERS }
                { unsigned* at; FOR_INTEGERS UPDATE(atomicInc) UPDATE(atomicDec) }
                { unsigned long* at; FOR_INTEGERS }
                { unsigned long long* at; FOR_INTEGERS }
                { float* at; FOR_ANY }
                { double* at; FOR_ANY }
                BARRIER(__syncthreads_count) BARRIER(__syncthreads_and) BARRIER(__syncthreads_or)
                PRINT(char) PRINT(int) PRINT(unsigned) PRINT(short) PRINT(long) PRINT(unsigned long) PRINT(long long)
                PRINT(unsigned long long) PRINT(float) PRINT(double) PRINT(long double) PRINT(Opaque)
              }
      - use: compile
      - check: "'437 errors generated' in log"
