#include <hip/hip_runtime.h>
struct Grid { int nx; float *cells; };
__global__ void k(const Grid &g) { g.cells[0] = g.nx; }
void run(float *cells) {
  Grid g{4, cells};
  k<<<1, 1>>>(g);
}
