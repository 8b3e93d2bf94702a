"""A program of two files, which is right or wrong by where `make` allocates."""

ON_HOST = "#include <stdlib.h>\nfloat *make(int n) { return (float *)malloc(4 * n); }\n"
ON_DEVICE = """\
#include <cuda_runtime.h>
float *make(int n) { float *p; cudaMalloc(&p, 4 * n); return p; }
"""
USES_MAKE = """\
float *make(int n);
__global__ void fill(float *x) { *x = 1; }
int main() {
  fill<<<1, 1>>>(make(1));
}
"""
