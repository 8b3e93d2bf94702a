#if __CUDA_ARCH__ >= 700
#define BLOCK 512
#else
#define BLOCK 128
#endif
__global__ void fill(int *out) { out[blockIdx.x * BLOCK + threadIdx.x] = 1; }
void run(int *out) { fill<<<8, BLOCK>>>(out); }
