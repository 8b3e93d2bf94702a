__global__ void halve(double *x) { *x = *x * 0.5L; }
