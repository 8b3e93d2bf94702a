// What other code may have changed before the launch is not known.
#include <thrust/execution_policy.h>
#include <thrust/for_each.h>
#include <thrust/iterator/counting_iterator.h>

using Op = float (*)(float);
__host__ __device__ float same(float x) { return x; }
__device__ Op on_device = same;
__device__ Op table[2], unused;
__global__ void apply(Op op, float *v) { *v = op(*v) + table[0](*v); }

struct Span { float *data; int size; };
struct Mirror { float *host, *device; };
struct View {
  float *data;
  explicit View(float *first) : data(first) {}
  __device__ void operator()(int i) const { data[i] = 1; }
};
struct Uploaded {
  float *data;
  explicit Uploaded(float *host) : data(host) { cudaMalloc(&data, 16); }
};
void to_device(Span &);
__global__ void fill(Span span) { span.data[0] = 1; }
__global__ void fill(Mirror mirror) { mirror.device[0] = 1; }
__global__ void fill(View view) { view(0); }
__global__ void fill(Uploaded copy) { copy.data[0] = 1; }

void run(float *device) {
  Op fetched = same, own = same;
  cudaMemcpyFromSymbol(&fetched, on_device, sizeof fetched);
  apply<<<1, 1>>>(fetched, device);
  cudaMemcpyToSymbol(table, &fetched, sizeof fetched);
  cudaMemcpyToSymbol(table, &own, sizeof own);
  cudaMemcpyToSymbol(unused, &own, sizeof own);
  Op ops[] = {same, same};
  cudaMemcpyToSymbol(table, ops, sizeof ops);

  float host[4];
  Span moved{host, 4};
  to_device(moved);
  fill<<<1, 1>>>(moved);
  Span late{host, 4};
  fill<<<1, 1>>>(late);
  to_device(late);
  fill<<<1, 1>>>(Mirror{host, device});
  fill<<<1, 1>>>(Uploaded(host));
  fill<<<1, 1>>>(View(host));
  thrust::for_each_n(thrust::device, thrust::counting_iterator<int>(0), 4, View(host));
}
