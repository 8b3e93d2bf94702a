// Registering one buffer says nothing of another.
__global__ void write(float *v) { *v = 1; }
void pin(void *memory, size_t size) { cudaHostRegister(memory, size, 0); }
void run() {
  static float pinned[1024];
  float plain[4], total;
  pin(pinned, sizeof pinned);
  write<<<1, 1>>>(pinned);
  write<<<1, 1>>>(plain);
  write<<<1, 1>>>(&total);
}
