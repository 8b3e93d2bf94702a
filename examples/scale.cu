#include <vector>

__global__ void twice(float *x) { x[threadIdx.x] *= 2; }

void scale(std::vector<float> &values) {
  float *device;
  cudaMalloc(&device, values.size() * sizeof(float));
  cudaMemcpy(device, values.data(), values.size() * sizeof(float), cudaMemcpyHostToDevice);
  twice<<<1, values.size()>>>(values.data());
  cudaMemcpy(values.data(), device, values.size() * sizeof(float), cudaMemcpyDeviceToHost);
  cudaFree(device);
}
