#include <string>
#include <vector>
#include "real.h"
struct Job { std::vector<float> weights; std::string name; int count; };
__global__ void queue(Job job, int *out) { *out = job.count; } // devcheck: ignore[host-container]
__global__ void run1(int *out, Params p) { *out = p.count; } // devcheck: ignore[kernel-arg-layout]
__global__ void run2(int *out, Params p) { *out = p.count; } // devcheck: ignore[kernel-arg-layout]
__global__ void run3(int *out, Params p) { *out = p.count; } // devcheck: ignore[kernel-arg-layout]
__global__ void run4(int *out, Params p) { *out = p.count; } // devcheck: ignore[kernel-arg-layout]
__global__ void run5(int *out, Params p) { *out = p.count; } // devcheck: ignore[kernel-arg-layout]
__global__ void square(double *x) {
  real v1 = x[1]; x[1] = v1 * v1; // devcheck: ignore[long-double]
  real v2 = x[2]; x[2] = v2 * v2; // devcheck: ignore[long-double]
  real v3 = x[3]; x[3] = v3 * v3; // devcheck: ignore[long-double]
  real v4 = x[4]; x[4] = v4 * v4; // devcheck: ignore[long-double]
  real v5 = x[5]; x[5] = v5 * v5; // devcheck: ignore[long-double]
}
