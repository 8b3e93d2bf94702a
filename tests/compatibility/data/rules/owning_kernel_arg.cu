struct Buffer { float *data; ~Buffer() { cudaFree(data); } };
__global__ void clear(Buffer buffer) { buffer.data[0] = 0; }
