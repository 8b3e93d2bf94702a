#include <cmath>
__global__ void test(int *out, double x) { *out = ilogb(x) == FP_ILOGBNAN; }
