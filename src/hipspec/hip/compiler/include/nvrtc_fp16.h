// Stands in for <hip/hip_fp16.h> under NVRTC.
#pragma once
#include <cuda_fp16.h>
