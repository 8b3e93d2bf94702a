// The SYCL 1.2.1 spelling of the namespace.
#pragma once
#include <sycl/sycl.hpp>
namespace cl {
namespace sycl = ::sycl;
}
