// The HIP functions that take more than a change of name, as backends/nvidia/adapters.py has them.

cudaError_t hipDeviceReset() { return cudaDeviceReset(); }

cudaError_t hipGetLastError() { return cudaGetLastError(); }

cudaError_t hipPeekAtLastError() { return cudaPeekAtLastError(); }

cudaError_t hipGraphInstantiate(cudaGraphExec_t* exec, cudaGraph_t graph, cudaGraphNode_t*, char*, size_t) {
  return cudaGraphInstantiate(exec, graph, 0);
}

cudaError_t hipGraphExecUpdate(cudaGraphExec_t exec, cudaGraph_t graph, cudaGraphNode_t* node,
                               cudaGraphExecUpdateResult* result) {
  return cudaGraphExecUpdate(exec, graph, node, result);
}

cudaError_t hipGraphKernelNodeCopyAttributes(cudaGraphNode_t source, cudaGraphNode_t destination) {
  return cudaGraphKernelNodeCopyAttributes(destination, source);
}

cudaMemLocation location_of(int device) {
  return device == cudaCpuDeviceId ? cudaMemLocation{cudaMemLocationTypeHost} : cudaMemLocation{cudaMemLocationTypeDevice, device};
}

cudaError_t hipMemAdvise(const void* address, size_t size, cudaMemoryAdvise advice, int device) {
  return cudaMemAdvise(address, size, advice, location_of(device));
}

cudaError_t hipMemPrefetchAsync(const void* address, size_t size, int device, cudaStream_t stream) {
  return cudaMemPrefetchAsync(address, size, location_of(device), 0, stream);
}

cudaError_t hipMemcpyWithStream(void* to, const void* from, size_t size, cudaMemcpyKind kind, cudaStream_t stream) {
  cudaError_t code = cudaMemcpyAsync(to, from, size, kind, stream);
  return code ? code : cudaStreamSynchronize(stream);
}

cudaError_t hipOccupancyMaxPotentialBlockSize(int* grid, int* block, const void* kernel, size_t shared, int limit) {
  return cudaOccupancyMaxPotentialBlockSize(grid, block, kernel, shared, limit);
}

CUresult hipStreamWaitValue32(cudaStream_t stream, void* address, uint32_t value, unsigned flags, uint32_t mask) {
  if (~mask) SKIP("CUDA has no mask for hipStreamWaitValue32");
  return cuStreamWaitValue32(stream, (CUdeviceptr)address, value, flags);
}

CUresult hipStreamWaitValue64(cudaStream_t stream, void* address, uint64_t value, unsigned flags, uint64_t mask) {
  if (~mask) SKIP("CUDA has no mask for hipStreamWaitValue64");
  return cuStreamWaitValue64(stream, (CUdeviceptr)address, value, flags);
}
