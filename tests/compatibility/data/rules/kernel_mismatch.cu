#ifdef __CUDA_ARCH__
typedef float real;
#else
typedef double real;
#endif
__global__ void fill(real value, float *out) { *out = value; }
