struct Params { long double tolerance; int count; };
__global__ void run(int *out, Params p) { *out = p.count; }
