#include <hip/hip_runtime.h>
#include <real.h>
__global__ void halve(double *x) { real y = *x; *x = y / 2; }
void ignored() {
  double x;
  halve<<<1, 1>>>(&x);
}
