// Takes a few milliseconds, which is time enough for a call that does not wait to return.
extern "C" __global__ void delay() {
#ifdef __AMDGCN__
  for (long long start = wall_clock64(); wall_clock64() - start < 400000;) __builtin_amdgcn_s_sleep(1);
#else
  for (long long start = clock64(); clock64() - start < 8000000;) {}
#endif
}
