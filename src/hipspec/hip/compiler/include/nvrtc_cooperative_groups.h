// Stands in for <hip/hip_cooperative_groups.h> under NVRTC.
#pragma once
#include <cooperative_groups.h>
