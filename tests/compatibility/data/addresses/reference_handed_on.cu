// Portable code hands SYCL's `nd_item` everywhere, and under CUDA a dummy that nothing reads.
using Item = void *;
__device__ int lane(Item &item) { (void)item; return threadIdx.x; }
template <int N> __device__ int warp(Item &item) { return lane(item) / N; }
__device__ bool is_set(const Item &item) { return item; }
__global__ void unread(Item &item, int *out) { out[warp<32>(item)] = 1; }
__global__ void read(Item &item, int *out) { *out = is_set(item); }
void run(int *out) {
  Item item = nullptr;
  unread<<<1, 32>>>(item, out);
  read<<<1, 32>>>(item, out);
}
