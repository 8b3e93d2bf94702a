__global__ void excluded(double *x) { *x *= 2.0L; }
