// A kernel NAME_of<T> calls NAME for doubles and NAMEf for floats. Its arguments are the rows of `in`.
constexpr int n = 1536;
#define I (blockIdx.x * blockDim.x + threadIdx.x)
#define ARGUMENTS [[maybe_unused]] T x = in[I], y = in[n + I], z = in[2 * n + I], w = in[3 * n + I]
#define CALL(name, ...) [&] { if constexpr (sizeof(T) == 4) return name##f(__VA_ARGS__); else return name(__VA_ARGS__); }()
#define KERNEL(name, ...) \
  template <class T, class Result = T> __global__ void name##_of(const T* in, Result* out) { ARGUMENTS; __VA_ARGS__; }
#define FUNCTION(name, ...) KERNEL(name, out[I] = CALL(name, __VA_ARGS__))
