struct Table { double values[8192]; };
__global__ void look_up(Table table, double *out) { *out = table.values[threadIdx.x]; }
