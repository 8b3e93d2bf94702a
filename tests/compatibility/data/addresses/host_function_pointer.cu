#include <cuda_runtime.h>
__host__ __device__ float relu(float x) { return x > 0 ? x : 0; }
__global__ void map(float (*f)(float), float *v) { *v = f(*v); }
void run(float *v) {
  map<<<1, 1>>>(relu, v);
}
