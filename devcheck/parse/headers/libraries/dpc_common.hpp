// The two helpers that oneAPI installs for its samples.
#pragma once
#include <sycl/sycl.hpp>

namespace dpc_common {
inline auto exception_handler = [](sycl::exception_list) {};
struct TimeInterval { double Elapsed(); };
}
