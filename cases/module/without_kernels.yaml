title: A module may have no kernels
origin: Unit_hipModuleLoadFatBinary_NegativeTsts
tags: [module]
source: |
  __device__ int lonely;
steps:
  - {hipModuleLoadFatBinary: {module: {out: module}, fatbin: nullptr}, expect_error: hipErrorInvalidValue}
  - hipModuleLoadFatBinary: {module: {out: module}, fatbin: code_object()}
  - hipModuleGetFunctionCount: {count: {out: n}, mod: module}
  - check: module != nullptr and n == 0
  - hipModuleUnload: {module: module}
