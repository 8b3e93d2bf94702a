template <class F> __global__ void each(F f) { f(threadIdx.x); }
struct Solver {
  float *u;
  void clear() { each<<<1, 8>>>([=] __device__(int i) { u[i] = 0; }); }
};
