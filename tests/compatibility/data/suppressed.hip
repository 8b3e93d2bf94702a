// devcheck: ignore-file[float128]
#include <hip/hip_runtime.h>
struct Padded { char tag; long double tolerance; int count; };

__global__ void same_line(double *x) { *x *= 2.0L; } // devcheck: ignore[long-double]
__global__ void whole_file(double *x) { __float128 y = *x; *x = y * y; }
__global__ void not_suppressed(double *x) { *x *= 3.0L; }

// devcheck: ignore[kernel-arg-layout] a reason may follow
__global__ void line_above(Padded p, int *out) { *out = p.count; }

__global__ void by_pointer(int *total) { *total = 1; }
/* devcheck: ignore[host-address] */
__global__ void by_reference(int &total) { total = 1; }

void launch_all() {
  int total;
  by_pointer<<<1, 1>>>(&total); // devcheck: ignore[host-address]
  by_pointer<<<1, 1>>>(
      &total); // devcheck: ignore[host-address]
  by_reference<<<1, 1>>>(total);
}
