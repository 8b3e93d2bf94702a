// The CUDA hazards that the rules describe, each run in a process of its own on a real GPU:
//
//   nvcc -arch=native --extended-lambda -w scripts/hazards.cu -o hazards && ./hazards
//
// `devcheck scripts/hazards.cu` reports the rule that each one is named after.
#include <cstdio>
#include <cstdlib>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

__global__ void set(int *x) { *x = 7; }
template <class F> __global__ void call(F f) { f(); }

void show(const char *what, double got, double meant) {
  printf("%s is %g, and should be %g", what, got, meant);
}
void finish() { printf("%s", cudaGetErrorName(cudaDeviceSynchronize())); }

void host_address() {
  int *x = (int *)malloc(sizeof(int));
  set<<<1, 1>>>(x);
  finish();
}

void device_address() {
  int *x;
  cudaMalloc(&x, sizeof(int));
  printf("read %d", *x);
}

void copy_direction() {
  int *d, h = 0;
  cudaMalloc(&d, sizeof(int));
  printf("%s", cudaGetErrorName(cudaMemcpy(&h, d, sizeof(int), cudaMemcpyHostToDevice)));
}

void wrong_deallocator() {
  int *x;
  cudaMalloc(&x, sizeof(int));
  free(x);
}

void byte_count() {
  double *d, in[4] = {1, 2, 3, 4}, out[4] = {};
  cudaMalloc(&d, sizeof in);
  cudaMemset(d, 0, sizeof in);
  cudaMemcpy(d, in, 4 * sizeof(float), cudaMemcpyHostToDevice);
  cudaMemcpy(out, d, sizeof out, cudaMemcpyDeviceToHost);
  show("the last element", out[3], 4);
}

void memset_value() {
  int *d, h;
  cudaMalloc(&d, sizeof(int));
  cudaMemset(d, 1000, sizeof(int));
  cudaMemcpy(&h, d, sizeof(int), cudaMemcpyDeviceToHost);
  show("the value", h, 1000);
}

__global__ void load(char *bytes) { *(int *)(bytes + 1) = 1; }
void misaligned_access() {
  char *d;
  cudaMalloc(&d, 16);
  load<<<1, 1>>>(d);
  finish();
}

__global__ void residue(double *x) {
  long double sum = 1;
  sum += *x;
  *x = sum - 1;
}
void long_double() {
  double *x;
  cudaMallocManaged(&x, sizeof(double));
  *x = 0x1p-60;
  residue<<<1, 1>>>(x);
  cudaDeviceSynchronize();
  show("the residue", *x, 0x1p-60);
}

struct Params {
#ifndef __CUDA_ARCH__
  int timer = 99;
#endif
  int count = 5;
};
__global__ void count(int *out, Params p) { *out = p.count; }
void kernel_arg_layout() {
  int *x;
  cudaMallocManaged(&x, sizeof(int));
  count<<<1, 1>>>(x, Params());
  cudaDeviceSynchronize();
  show("the count", *x, 5);
}

struct Shape {
  __host__ __device__ virtual int sides() const { return 3; }
};
__global__ void sides(int *out, Shape *shape) { *out = shape->sides(); }
void polymorphic_transfer() {
  int *x;
  Shape *d, shape;
  cudaMalloc(&x, sizeof(int));
  cudaMalloc(&d, sizeof(Shape));
  cudaMemcpy(d, &shape, sizeof(Shape), cudaMemcpyHostToDevice);
  sides<<<1, 1>>>(x, d);
  finish();
}

struct Solver {
  int *x;
  void run() { call<<<1, 1>>>([=] __device__() { *x = 1; }); }
};
void host_capture() {
  Solver solver;
  cudaMalloc(&solver.x, sizeof(int));
  solver.run();
  finish();
}

struct Job { std::vector<int> values; };
__global__ void first(int *out, Job *job) { *out = **(int **)&job->values; }
void host_container() {
  int *x;
  Job *d, job{{1, 2, 3}};
  cudaMalloc(&x, sizeof(int));
  cudaMalloc(&d, sizeof(Job));
  cudaMemcpy(d, &job, sizeof(Job), cudaMemcpyHostToDevice);
  first<<<1, 1>>>(x, d);
  finish();
}

struct Buffer {
  int *x;
  ~Buffer() { printf("%s; ", cudaGetErrorName(cudaFree(x))); }
};
__global__ void clear(Buffer buffer) { *buffer.x = 0; }
void owning_kernel_arg() {
  Buffer buffer;
  cudaMalloc(&buffer.x, sizeof(int));
  clear<<<1, 1>>>(buffer);
}

__global__ void scale(double *x, double by) { *x *= by; }
void launch_args() {
  double *x;
  struct { float by = 2, next = 0; } given;
  cudaMallocManaged(&x, sizeof(double));
  *x = 1;
  void *arguments[] = {&x, &given.by};
  cudaLaunchKernel((void *)scale, 1, 1, arguments, 0, 0);
  cudaDeviceSynchronize();
  show("the product", *x, 2);
}

__constant__ int limit;
void symbol_copy() {
  long wide = 1;
  printf("%s", cudaGetErrorName(cudaMemcpyToSymbol(limit, &wide, sizeof wide)));
}

int main() {
#define HAZARD(name) {#name, name}
  struct { const char *name; void (*run)(); } hazards[] = {
      HAZARD(host_address), HAZARD(device_address), HAZARD(copy_direction),
      HAZARD(wrong_deallocator), HAZARD(byte_count), HAZARD(memset_value),
      HAZARD(misaligned_access), HAZARD(long_double), HAZARD(kernel_arg_layout),
      HAZARD(polymorphic_transfer), HAZARD(host_capture), HAZARD(host_container),
      HAZARD(owning_kernel_arg), HAZARD(launch_args), HAZARD(symbol_copy)};
  setbuf(stdout, nullptr);
  for (auto [name, run] : hazards) {
    printf("%s: ", name);
    if (fork() == 0) {
      run();
      _exit(0);
    }
    int status;
    wait(&status);
    WIFSIGNALED(status) ? printf("signal %d\n", WTERMSIG(status)) : puts("");
  }
}
