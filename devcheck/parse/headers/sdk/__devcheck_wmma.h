/* Warp matrix operations, for the body of a vendor's namespace. */
#ifndef __DEVCHECK_WMMA_H
#define __DEVCHECK_WMMA_H
#include <cuda_fp16.h>

/* Elements is the count for one thread, in terms of Use, M, N, K and T. */
#define __DC_WMMA(Elements) \
  struct matrix_a; struct matrix_b; struct accumulator; struct row_major; struct col_major; \
  enum layout_t { mem_row_major, mem_col_major }; \
  template <class T> struct __storage { typedef T type; }; \
  template <class Use, int M, int N, int K, class T, class Layout = void> struct fragment { \
    typedef typename __storage<T>::type element_type, storage_element_type; \
    enum { num_elements = Elements, num_storage_elements = num_elements }; \
    element_type x[num_elements]; \
    __device__ element_type &operator[](unsigned); \
    __device__ static constexpr unsigned size() { return num_elements; } \
  }; \
  template <class F> __device__ void fill_fragment(F &, const typename F::element_type &); \
  template <class F, class T> __device__ void load_matrix_sync(F &, const T *, unsigned, layout_t = {}); \
  template <class F, class T> __device__ void store_matrix_sync(T *, const F &, unsigned, layout_t = {}); \
  template <class D, class A, class B, class C> \
  __device__ void mma_sync(D &, const A &, const B &, const C &, bool = false);
#define __DC_MATRIX_SIZE (__is_same(Use, matrix_a) ? M * K : __is_same(Use, matrix_b) ? N * K : M * N)

#endif
