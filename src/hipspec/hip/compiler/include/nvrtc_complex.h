// Stands in for <hip/hip_complex.h> under NVRTC.
#pragma once
#include <cuComplex.h>

using hipComplex = cuComplex;
using hipFloatComplex = cuFloatComplex;
using hipDoubleComplex = cuDoubleComplex;

#define make_hipComplex make_cuComplex
#define make_hipFloatComplex make_cuFloatComplex
#define make_hipDoubleComplex make_cuDoubleComplex
#define hipCreal cuCreal
#define hipCrealf cuCrealf
#define hipCimag cuCimag
#define hipCimagf cuCimagf
#define hipConj cuConj
#define hipConjf cuConjf
#define hipCadd cuCadd
#define hipCaddf cuCaddf
#define hipCsub cuCsub
#define hipCsubf cuCsubf
#define hipCmul cuCmul
#define hipCmulf cuCmulf
#define hipCdiv cuCdiv
#define hipCdivf cuCdivf
#define hipCabs cuCabs
#define hipCabsf cuCabsf
#define hipCfma cuCfma
#define hipCfmaf cuCfmaf
#define hipComplexFloatToDouble cuComplexFloatToDouble
#define hipComplexDoubleToFloat cuComplexDoubleToFloat

__device__ inline float hipCsqabsf(hipFloatComplex z) { return z.x * z.x + z.y * z.y; }
__device__ inline double hipCsqabs(hipDoubleComplex z) { return z.x * z.x + z.y * z.y; }
