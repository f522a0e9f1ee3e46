// Orders two kernels, or waits for one, in the way that its argument names.
#include <hip/hip_runtime.h>
#include <unistd.h>

#include <string>
#include <thread>

__global__ void put(int* to, int value) { *to = value; }

__global__ void idle() {}

__global__ void produce(int* to, volatile int* flag, int value) {
  *to = value;
  __threadfence_system();
  *flag = value;
}

int main(int, char** arguments) {
  std::string way = arguments[1];
  int *word, *pinned;
  hipStream_t a, b;
  if (hipMalloc(&word, 4) || hipHostMalloc(&pinned, 4) || hipStreamCreate(&a) || hipStreamCreate(&b)) return 10;
  volatile int& flag = *pinned = 0;
  if (way == "unwaited") {
    put<<<1, 1, 0, a>>>(pinned, 1);
    return flag == 1 ? 0 : 11;
  }
  if (way == "nothing" || way == "sleep" || way == "exit") {
    put<<<1, 1, 0, a>>>(word, 1);
    if (way == "sleep") usleep(200000);
    put<<<1, 1, 0, b>>>(word, 2);
    return way == "exit" ? 0 : hipDeviceSynchronize();
  }
  for (int turn = 1; turn <= (way == "work" ? 2 : 20); turn++) {
    hipStream_t own = turn % 2 ? a : b, other = turn % 2 ? b : a;
    produce<<<1, 1, 0, own>>>(word, pinned, turn);
    if (way == "query") {
      while (hipStreamQuery(own) == hipErrorNotReady) {}
    } else if (way == "thread") {
      std::thread([=] { (void)hipStreamSynchronize(own); }).join();
    } else if (way == "callback") {
      static volatile int called;
      if (hipLaunchHostFunc(own, [](void*) { called = called + 1; }, nullptr)) return 12;
      while (called != turn) {}
    } else {
      while (flag != turn) {
        if (way == "doze") usleep(100);
        if (way == "work") {
          idle<<<1, 1, 0, other>>>();
          while (hipStreamQuery(other) == hipErrorNotReady) {}
        }
      }
    }
  }
  return hipDeviceSynchronize();
}
