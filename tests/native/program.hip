// Does what each of its arguments says, in turn.
#include <hip/hip_runtime.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cfenv>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>

__global__ void divide(float* out, float by) { out[threadIdx.x] = threadIdx.x / by + 1; }

void compute(int threads = 4, float by = 0.5) {
  float *device, host[4] = {};
  if (hipMalloc(&device, sizeof host)) exit(10);
  divide<<<1, threads>>>(device, by);
  if (hipMemcpy(host, device, sizeof host, hipMemcpyDeviceToHost)) exit(11);
  printf("computed %.9g\n", host[3]);
}

struct ComputesAtExit {
  ~ComputesAtExit() { compute(); }
};

int main(int count, char** arguments) {
  setbuf(stdout, nullptr);
  for (int i = 1; i < count; i++) {
    std::string action = arguments[i];
    char text[4096] = {};
    if (action == "compute") {
      compute();
    } else if (action == "overrun") {
      compute(5);
    } else if (action == "race") {  // and never wait
      float* device;
      hipStream_t streams[2];
      if (hipMalloc(&device, sizeof *device) || hipStreamCreate(streams) || hipStreamCreate(streams + 1)) return 12;
      for (int each : {0, 1}) divide<<<1, 1, 0, streams[each]>>>(device, 1);
    } else if (action == "round-up") {
      fesetround(FE_UPWARD);
      compute(4, 1e30);
    } else if (action == "describe") {
      hipDeviceProp_t properties;
      int version;
      if (hipGetDeviceProperties(&properties, 0) || hipRuntimeGetVersion(&version)) return 12;
      printf("%s HIP %d.%d\n", properties.gcnArchName, version / 10000000, version / 100000 % 100);
    } else if (action == "where") {
      if (readlink("/proc/self/exe", text, sizeof text) > 0) puts(text);
    } else if (action == "read") {
      if (fgets(text, sizeof text, stdin)) fprintf(stderr, "read %s", text);
    } else if (action == "fork") {
      int status;
      if (fork()) return wait(&status), status != 0;
    } else if (action == "destructor") {
      static ComputesAtExit late;
    } else if (action == "clearenv") {
      environ = new char*();  // the runtime itself crashes on the null that clearenv leaves
    } else if (action == "survive") {
      for (int number : {SIGABRT, SIGTERM}) signal(number, [](int) { _exit(0); });
    } else if (action == "pause") {
      puts("paused");
      pause();
    } else if (action == "exit") {
      return atoi(arguments[i + 1]);
    } else {
      printf("argument %s\n", arguments[i]);
    }
  }
}
