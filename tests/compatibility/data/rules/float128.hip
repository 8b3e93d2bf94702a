__global__ void square(double *x) {
  __float128 wide = *x;
  *x = wide * wide;
}
