__global__ void scale(double *x) {
  x[0] *= 2.0; // devcheck: ignore[long-double]
}
