#include <cuda_runtime.h>
#include <utility>
__global__ void scale(float *v, int n, float a) { v[n] *= a; }
template <class T> __global__ void fill(T *v, T value) { *v = value; }

template <class... P, class... A> void typed(void (*kernel)(P...), A &&...args) {
  cudaLaunchConfig_t config = {};
  cudaLaunchKernelEx(&config, kernel, std::forward<A>(args)...);
}
template <class K, class... A> void packed(K kernel, A... args) {
  void *pointers[] = {&args...};
  cudaLaunchKernel((void *)kernel, 1, 1, pointers, 0, 0);
}
template <class K, class... A> void chevrons(K kernel, A... args) { kernel<<<1, 1>>>(args...); }
void forwarding(float *v) { scale<<<1, 1>>>(v, 0, 1); }

void run(float *v, int n, float a, long wide) {
  void *few[] = {&v, &n};
  cudaLaunchCooperativeKernel((void *)scale, 1, 1, few);
  void *swapped[] = {(void *)&v, (void *)&a, (void *)&n};
  cudaLaunchConfig_t config = {};
  cudaLaunchKernelExC(&config, (void *)scale, swapped);
  void *unaddressed[] = {v, &n, &a};
  cudaLaunchKernel(scale, 1, 1, unaddressed);
  void *assigned[3];
  assigned[0] = &v;
  assigned[1] = &wide;
  assigned[2] = &a;
  cudaLaunchKernel((void *)&scale, 1, 1, assigned, 0, 0);
  void *right[] = {&v, &n, &a, nullptr};
  cudaLaunchKernel((void *)scale, 1, 1, right, 0, 0);

  void *for_node[] = {&v, &wide};
  cudaKernelNodeParams node = {};
  node.func = (void *)fill<float>;
  node.kernelParams = for_node;
  cudaGraphNode_t handle;
  cudaGraphAddKernelNode(&handle, nullptr, nullptr, 0, &node);

  float local[4];
  typed(scale, v, n, a);
  typed(scale, &local[0], n, a);
  packed(scale, v, n, a);
  packed(scale, v, n, 0.5);
  chevrons(scale, v, n, a);
  chevrons(fill<float>, local, a);
  forwarding(local);
}
