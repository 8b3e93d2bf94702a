__global__ void count(int *total) { *total = 1; }
void run() {
  int total;
  count<<<1, 1>>>(&total);
}
