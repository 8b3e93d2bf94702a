#include <array>
#include <new>
#include <vector>
struct Cell { long double energy; int id; };
struct Shape { __host__ __device__ virtual int sides() const { return 1; } };
__device__ float relu(float x) { return x > 0 ? x : 0; }
__global__ void map(float (*f)(float), float *v) { *v = f(*v); }
__global__ void untyped(void *cells, int *out) {
  *out = static_cast<Cell *>(cells)[1].id;
}
__global__ void count(Shape *s, int *out) { *out = s->sides(); }

void run(float *v, Cell *cells, int *out, int narrow) {
  map<<<1, 1>>>(relu, v);
  untyped<<<1, 1>>>(cells, out);
  Shape *shape;
  cudaMallocManaged(&shape, sizeof *shape);
  new (shape) Shape;
  count<<<1, 1>>>(shape, out);
  std::array<void *, 2> fixed = {&narrow, &out};
  cudaLaunchKernel((void *)count, 1, 1, fixed.data(), 0, 0);
  std::vector<void *> growing{&narrow, &out};
  cudaLaunchKernel((void *)count, 1, 1, growing.data(), 0, 0);
}
