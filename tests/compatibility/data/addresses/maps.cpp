#include <cstdlib>
#include <omp.h>
#include <vector>
struct Sided {
  int n;
#if defined(__NVPTX__) || defined(__AMDGCN__)
  int scratch;
#endif
};
struct Shape { virtual double area() const { return 1; } double side; };
struct Series { int n; double *y; };
struct Attached { int n; double *z; };
struct OnDevice { int n; double *w; };
#pragma omp declare target
Sided global;
#pragma omp end declare target

struct Solver {
  std::vector<double> history;
  double *u;
  int n;
  void step() {
#pragma omp target teams loop map(u[0:n])
    for (int i = 0; i < n; ++i) u[i] = 0;
#pragma omp target
    history[0] = 1;
  }
};

void run(Sided sided, Sided *many, std::vector<double> &v, Shape shape, Attached a, int n) {
  global.n = 1;
#pragma omp target firstprivate(sided)
  n = sided.n;
#pragma omp target
  sided.n = 1;
#pragma omp target enter data map(to: many[0:n])
#pragma omp target map(v)
  n = 1;
  double *data = v.data();
#pragma omp target map(data[0:n])
  data[0] = 1;
#pragma omp target map(to: shape)
  n = shape.side;
#pragma omp target private(sided)
  sided.n = 2;

  Series s{n, (double *)std::malloc(8 * n)};
#pragma omp target
  s.y[0] = 1;
#pragma omp target map(s)
  n = s.y != nullptr;
#pragma omp target enter data map(to: a, a.z[0:n])
#pragma omp target map(a)
  a.z[0] = 1;
  OnDevice d;
  d.w = (double *)omp_target_alloc(8 * n, 0);
#pragma omp target map(d)
  d.w[0] = 1;
}
