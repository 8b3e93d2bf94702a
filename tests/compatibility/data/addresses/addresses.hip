#include <hip/hip_runtime.h>
#include <vector>
struct Grid { int n; float *cells; };
struct Managed { static void *operator new(size_t); float value; };
__global__ void write(float *v) { *v = 1; }
__global__ void compare(float *v, int *out) { *out = v != nullptr; }
__global__ void add(int *total) { atomicAdd(total, 1); }
__global__ void grid(Grid g) { g.cells[0] = 1; }
__global__ void managed(Managed *m) { m->value = 1; }
__global__ void by_reference(const float &x, float *out) { *out = x; }
template <class F> __global__ void apply(F f) { f(); }
float global[4];
__device__ float on_device[4];
__managed__ float shared[4];

void run(float *given, int *out) {
  float local[4];
  int total;
  std::vector<float> vector(4);
  float *heap = new float[4];
  float *alias = local + 1;
  float *replaced = local;
  hipMalloc(&replaced, 16);
  write<<<1, 1>>>(local);
  write<<<1, 1>>>(alias);
  write<<<1, 1>>>(global);
  write<<<1, 1>>>(on_device);
  write<<<1, 1>>>(heap);
  write<<<1, 1>>>(vector.data());
  hipLaunchKernelGGL(add, 1, 1, 0, 0, &total);
  Grid g{4, local};
  grid<<<1, 1>>>(g);
  by_reference<<<1, 1>>>(local[0], given);
  apply<<<1, 1>>>([alias] __device__ { *alias = 1; });

  write<<<1, 1>>>(given);
  write<<<1, 1>>>(replaced);
  write<<<1, 1>>>(shared);
  compare<<<1, 1>>>(local, out);
  managed<<<1, 1>>>(new Managed);
  by_reference<<<1, 1>>>(shared[0], given);
  by_reference<<<1, 1>>>(given[0], given);
  Grid staged{4, local};
  hipMalloc(&staged.cells, 16);
  grid<<<1, 1>>>(staged);
  Grid changed{4, local};
  changed.cells = given;
  grid<<<1, 1>>>(changed);
}
