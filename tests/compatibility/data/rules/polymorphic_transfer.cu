struct Shape { __host__ __device__ virtual float area() const { return 1; } };
__global__ void measure(Shape shape, float *out) { *out = shape.area(); }
