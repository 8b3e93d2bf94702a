#include <hip/hip_runtime.h>

struct Params {
  char tag;
  long double tolerance;
  int count;
};

__global__ void run(int *out, Params p) { *out = p.count; }

void solve(int *out) { run<<<1, 1>>>(out, Params{'s', 1e-9L, 100}); }
