// The names in std for the few functions of <stdio.h>, <stdlib.h>, <string.h> and <time.h> that a device has.
#pragma once
#include "stdint.h"

namespace std {
using ::printf, ::malloc, ::free, ::abs, ::labs, ::llabs, ::memcpy, ::memset, ::clock;
}  // namespace std
