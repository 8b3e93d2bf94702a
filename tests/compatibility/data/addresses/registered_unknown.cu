// Registered memory of unknown origin may be any buffer, but it is no local number.
__global__ void write(float *v) { *v = 1; }
struct Pin {
  float *memory;
  void hold() { cudaHostRegister(memory, 4096, 0); }
};
void run() {
  float buffer[1024], total;
  Pin{buffer}.hold();
  write<<<1, 1>>>(buffer);
  write<<<1, 1>>>(&total);
}
