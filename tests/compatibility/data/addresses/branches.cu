// A branch that does run, or may, hides nothing.
__constant__ float narrow[8];
template <class T> void upload(const T *host) {
  if (sizeof(T) == 8) cudaMemcpyToSymbol(narrow, host, 32);
  switch (sizeof(T)) {
    case 4: break;
    case 8: host += 1;
    default: cudaMemcpyToSymbol(narrow, host, 32);
  }
}

__global__ void write(float *v) { *v = 1; }
__global__ void write_many(float *v) { v[threadIdx.x] = 1; }
void by_flag(float *v, bool on_gpu) {
  if (on_gpu) write<<<1, 1>>>(v);
  else *v = 1;
}
void by_size(float *v, int n) {
  if (!v || n == 0) return;
  if (n == 1) write<<<1, 1>>>(v);
  else write_many<<<1, n>>>(v);
}

void run(double *d, int n) {
  upload(d);
  float local[4];
  by_flag(local, true);
  by_size(local, n);
}
