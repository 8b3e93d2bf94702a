__global__ void fill(float *v, float value) { *v = value; }
void run(float *v, double value) {
  void *args[] = {&v, &value};
  cudaLaunchKernel((void *)fill, dim3(1), dim3(1), args, 0, 0);
}
