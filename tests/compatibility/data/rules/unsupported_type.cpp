#include <sycl/sycl.hpp>
void high(sycl::queue &q, unsigned long *v) {
  q.single_task([=] { v[2] = (unsigned __int128)v[0] * v[1] >> 64; });
}
