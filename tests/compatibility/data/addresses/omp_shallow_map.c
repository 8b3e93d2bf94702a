struct Series { int n; double *y; };
void clear(struct Series s) {
#pragma omp target map(tofrom : s)
  for (int i = 0; i < s.n; i++) s.y[i] = 0;
}
