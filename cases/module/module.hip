// C names, so that hipModuleGetFunction and hipModuleGetGlobal can ask for them.
extern "C" {
__device__ int counter = 10;
__device__ char letter, letters[5];
__device__ int integers[5];
__device__ float single, singles[5];
__device__ double wide, wides[5];

__device__ __noinline__ int next(int x) { return x + 1; }
__global__ void count() { counter = next(counter); }
__global__ void number(int* out, int first) { out[threadIdx.x] = first + threadIdx.x; }

__global__ void addresses(unsigned long long* out) {
  void* all[] = {&letter, letters, &counter, integers, &single, singles, &wide, wides};
  for (int i = 0; i < 8; i++) out[i] = (unsigned long long)all[i];
}
}
