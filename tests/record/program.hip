// Each argument names a part to run.
#include <dlfcn.h>
#include <hip/hip_runtime.h>
#include <hip/hiprtc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <map>
#include <string>
#include <thread>

#define CHECK(call) if (hipError_t error = call) printf("%s: %s\n", #call, hipGetErrorString(error)), exit(1)

struct Job {
    const int* in;
    int* out;
    int count;
    float scale;
};

__device__ int offset = 1;

namespace work {
__device__ int twice(int value) { return 2 * value; }
}  // namespace work

__global__ void fill(int* data, int first) { data[threadIdx.x] = first + threadIdx.x; }
__global__ void add_offset(int* data) { data[threadIdx.x] += offset; }
__global__ void do_job(Job job) { if (threadIdx.x < job.count) job.out[threadIdx.x] = job.in[threadIdx.x] * job.scale; }
__global__ void gather(int** rows, int* sums) { sums[threadIdx.x] = work::twice(rows[threadIdx.x][1]); }
__global__ void count_up(int* counter) { atomicAdd(counter, 1); }
__global__ void sample(hipTextureObject_t image, int* out) { out[threadIdx.x] = tex2D<int>(image, threadIdx.x % 4, threadIdx.x / 4); }
__global__ void trap_or_stray(int* flag) { if (*flag == 0x01010101) __builtin_trap(); flag[99] = 0; }
__global__ void never_launched(int* data) { *data = 0; }
extern "C" __global__ void shift(float* data, float by, int n) { data[threadIdx.x % n] += by; }

void streams() {
    int *pinned, *chunks;
    hipStream_t lanes[4];
    hipEvent_t done;
    CHECK(hipHostMalloc(&pinned, 1024));
    CHECK(hipMalloc(&chunks, 1024));
    CHECK(hipEventCreateWithFlags(&done, hipEventDisableTiming));
    for (int i = 0; i < 256; i++) pinned[i] = 3 * i;
    for (int i = 0; i < 4; i++) {
        CHECK(hipStreamCreateWithFlags(&lanes[i], hipStreamNonBlocking));
        CHECK(hipMemcpyAsync(chunks + 64 * i, pinned + 64 * i, 256, hipMemcpyHostToDevice, lanes[i]));
        add_offset<<<1, 64, 0, lanes[i]>>>(chunks + 64 * i);
        CHECK(hipMemcpyAsync(pinned + 64 * i, chunks + 64 * i, 256, hipMemcpyDeviceToHost, lanes[i]));
    }
    for (int i = 1; i < 4; i++) {
        CHECK(hipEventRecord(done, lanes[i]));
        CHECK(hipStreamWaitEvent(lanes[0], done, 0));
    }
    while (hipStreamQuery(lanes[0]) == hipErrorNotReady) {}
    CHECK(hipStreamSynchronize(lanes[0]));
}

void graphs() {
    int *data, first = 5, seen[32];
    hipGraph_t graph, captured;
    hipGraphExec_t runnable;
    hipGraphNode_t nodes[3], roots[2];
    hipStream_t stream;
    CHECK(hipMalloc(&data, sizeof seen));
    CHECK(hipStreamCreate(&stream));
    CHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    add_offset<<<1, 32, 0, stream>>>(data);
    CHECK(hipStreamEndCapture(stream, &captured));
    CHECK(hipGraphCreate(&graph, 0));
    void* arguments[] = {&data, &first};
    hipKernelNodeParams kernel = {.blockDim = 32, .func = (void*)fill, .gridDim = 1, .kernelParams = arguments};
    CHECK(hipGraphAddKernelNode(&nodes[0], graph, nullptr, 0, &kernel));
    CHECK(hipGraphAddChildGraphNode(&nodes[1], graph, nodes, 1, captured));
    CHECK(hipGraphAddMemcpyNode1D(&nodes[2], graph, nullptr, 0, seen, data, sizeof seen, hipMemcpyDeviceToHost));
    CHECK(hipGraphAddDependencies(graph, nodes + 1, nodes + 2, 1));
    size_t count = 2;
    CHECK(hipGraphGetRootNodes(graph, roots, &count));
    CHECK(hipGraphInstantiate(&runnable, graph, nullptr, nullptr, 0));
    for (first = 10; first < 50; first += 10) {
        CHECK(hipGraphExecKernelNodeSetParams(runnable, nodes[0], &kernel));
        CHECK(hipGraphLaunch(runnable, stream));
        CHECK(hipStreamSynchronize(stream));
    }
    if (hipGraphLaunch(nullptr, stream) == hipSuccess || hipGetLastError() == hipSuccess) exit(1);
    CHECK(hipGraphExecDestroy(runnable));
    CHECK(hipGraphDestroy(graph));
    CHECK(hipGraphDestroy(captured));
}

void memory() {
    int *shared, *result, *rows[2], **table, seven = 7, sums[2];
    float* floats;
    CHECK(hipMallocManaged(&shared, 256));
    CHECK(hipMalloc(&result, 256));
    CHECK(hipMalloc(&table, sizeof rows));
    CHECK(hipMallocManaged(&floats, 16));
    CHECK(hipMemcpyToSymbol(HIP_SYMBOL(offset), &seven, sizeof seven));
    for (int i = 0; i < 64; i++) shared[i] = i * i * i % 1000;
    add_offset<<<1, 64>>>(shared);
    CHECK(hipDeviceSynchronize());
    shared[1] = -100;
    do_job<<<1, 64>>>({shared, result, 64, 2.0f});
    rows[0] = result, rows[1] = shared + 2;
    CHECK(hipMemcpy(table, rows, sizeof rows, hipMemcpyHostToDevice));
    gather<<<1, 2>>>(table, result + 8);
    CHECK(hipMemcpy(sums, result + 8, sizeof sums, hipMemcpyDeviceToHost));
    for (int i = 0; i < 4; i++) floats[i] = 0.1f * i;
    shift<<<1, 4>>>(floats, 0.25f, 4);
    CHECK(hipDeviceSynchronize());
}

void threads() {
    int* parts;
    CHECK(hipHostMalloc(&parts, 128));
    std::thread([&] {
        fill<<<1, 32, 0, hipStreamPerThread>>>(parts, 100);
        CHECK(hipStreamSynchronize(hipStreamPerThread));
    }).join();
}

void workers() {
    std::atomic<int> ready = 0;
    auto work = [&](int index) {
        int *data, seen[32];
        CHECK(hipMalloc(&data, sizeof seen));
        for (ready++; ready < 3;) std::this_thread::yield();
        fill<<<1, 32>>>(data, index);
        CHECK(hipMemcpy(seen, data, sizeof seen, hipMemcpyDeviceToHost));
        for (ready++; ready < 6;) std::this_thread::yield();
        CHECK(hipFree(data));
    };
    std::thread all[] = {std::thread(work, 2), std::thread(work, 0), std::thread(work, 1)};
    for (auto& each : all) each.join();
}

void module() {
    hiprtcProgram program;
    static char code[1 << 16];
    hiprtcCreateProgram(&program, "extern \"C\" __global__ void times(int* out, float a, int b) { *out = a * b; }", "", 0, 0, 0);
    hiprtcCompileProgram(program, 0, nullptr);
    hiprtcGetCode(program, code);
    hipModule_t module;
    hipFunction_t times;
    int *product, b = 4;
    float a = 2.5;
    void* arguments[] = {&product, &a, &b};
    CHECK(hipHostMalloc(&product, 4));
    CHECK(hipModuleLoadData(&module, code));
    CHECK(hipModuleGetFunction(&times, module, "times"));
    CHECK(hipModuleLaunchKernel(times, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
    CHECK(hipDeviceSynchronize());
}

void textures() {
    int rows[2][6] = {{1, 2, 3, 4}, {5, 6, 7, 8}}, *texels;
    hipResourceDesc resource = {hipResourceTypeArray};
    hipTextureDesc sampling = {};
    hipTextureObject_t image;
    hipChannelFormatDesc format = hipCreateChannelDesc<int>();
    CHECK(hipMallocArray(&resource.res.array.array, &format, 4, 2));
    CHECK(hipMemcpy2DToArray(resource.res.array.array, 0, 0, rows, sizeof rows[0], 16, 2, hipMemcpyHostToDevice));
    CHECK(hipCreateTextureObject(&image, &resource, &sampling, nullptr));
    CHECK(hipMallocManaged(&texels, 32));
    sample<<<1, 8>>>(image, texels);
    CHECK(hipDeviceSynchronize());
}

void endless() {
    for (int i = 0; i < 20000; i++) (void)hipSetDevice(2 + rand() % 1000);
}

void added() {
    int *data, given[4] = {4, 1, 3, 9}, seen[4];
    hipStream_t stream;
    hipStreamCaptureStatus status;
    hipGraph_t graph = nullptr;
    hipGraphNode_t upload;
    hipGraphExec_t runnable;
    CHECK(hipMalloc(&data, 16));
    CHECK(hipStreamCreate(&stream));
    CHECK(hipStreamGetCaptureInfo_v2(stream, &status, nullptr, &graph));  // which leaves `graph` as it is
    CHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    CHECK(hipStreamGetCaptureInfo_v2(stream, &status, nullptr, &graph));
    CHECK(hipGraphAddMemcpyNode1D(&upload, graph, nullptr, 0, data, given, 16, hipMemcpyHostToDevice));
    CHECK(hipStreamUpdateCaptureDependencies(stream, &upload, 1));
    CHECK(hipMemcpyAsync(seen, data, 16, hipMemcpyDeviceToHost, stream));
    CHECK(hipStreamEndCapture(stream, &graph));
    CHECK(hipGraphInstantiate(&runnable, graph, nullptr, nullptr, 0));
    CHECK(hipGraphLaunch(runnable, stream));
    CHECK(hipStreamSynchronize(stream));
}

void unwritten() {
    int *counter, counted;
    CHECK(hipMalloc(&counter, 4));
    count_up<<<1, 9>>>(counter);
    CHECK(hipMemcpy(&counted, counter, 4, hipMemcpyDeviceToHost));
}

void callback() {
    CHECK(hipLaunchHostFunc(nullptr, [](void*) { puts("called"); }, nullptr));
    CHECK(hipDeviceSynchronize());
}

int* set_unseen() {
    int* data;
    CHECK(hipMalloc(&data, 4));
    auto unseen = (hipError_t (*)(void*, int, size_t))dlsym(dlopen("libamdhip64.so", RTLD_LAZY), "hipMemset");
    CHECK(unseen(data, 1, 4));
    return data;
}

void hidden() {
    int seen;
    CHECK(hipMemcpy(&seen, set_unseen(), 4, hipMemcpyDeviceToHost));
}

void trap() {
    int* flag = set_unseen();
    trap_or_stray<<<1, 1>>>(flag);
    CHECK(hipDeviceSynchronize());
}

void race() {
    int* data;
    hipStream_t one, other;
    CHECK(hipMalloc(&data, 4));
    CHECK(hipStreamCreate(&one));
    CHECK(hipStreamCreate(&other));
    fill<<<1, 1, 0, one>>>(data, 0);
    CHECK(hipMemsetAsync(data, 0, 4, other));
    CHECK(hipDeviceSynchronize());
}

void killed() {
    CHECK(hipSetDevice(0));
    raise(SIGKILL);
}

void idle() {
    CHECK(hipSetDevice(0));
    puts("idle"), fflush(stdout), pause();
}

void no_room() {
    CHECK(hipSetDevice(0));
    rlimit nothing{};
    signal(SIGXFSZ, SIG_IGN), setrlimit(RLIMIT_FSIZE, &nothing);
    CHECK(hipSetDevice(0));
}

void crash() {
    int priority;
    CHECK(hipStreamGetPriority(hipStreamLegacy, &priority));
}

void fault() {
    int* small;
    CHECK(hipMalloc(&small, 16));
    fill<<<1, 64>>>(small, 0);
    CHECK(hipDeviceSynchronize());
}

void hang() {
    int* flag;
    CHECK(hipHostMalloc(&flag, 4));
    *flag = 0;
    CHECK(hipStreamWaitValue32(nullptr, flag, 1, hipStreamWaitValueEq));
    CHECK(hipDeviceSynchronize());
}

int main(int count, char** words) {
    std::map<std::string, void (*)()> parts = {
        {"streams", streams}, {"graphs", graphs}, {"memory", memory}, {"threads", threads}, {"unwritten", unwritten},
        {"callback", callback}, {"hidden", hidden}, {"crash", crash}, {"fault", fault}, {"hang", hang},
        {"workers", workers}, {"module", module}, {"texture", textures}, {"endless", endless}, {"added", added},
        {"trap", trap}, {"race", race}, {"killed", killed}, {"idle", idle}, {"no_room", no_room},
    };
    for (int i = 1; i < count; i++) parts.at(words[i])();
    if (count == 1) puts(words[0]);
}
