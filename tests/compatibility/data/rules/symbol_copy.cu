__constant__ float weights[4];
void upload(const double *host) { cudaMemcpyToSymbol(weights, host, 4 * sizeof(double)); }
