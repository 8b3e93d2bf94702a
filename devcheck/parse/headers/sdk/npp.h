/* NPP's elements, geometry and allocators. Its thousands of operations get stand-ins. */
#ifndef __DEVCHECK_NPP_H
#define __DEVCHECK_NPP_H
#include <cuda_runtime.h>
__BEGIN_DECLS

#define __DC_NPP_ELEMENT(T, code) \
  typedef T Npp##code; \
  typedef struct __DC_ALIGNED(2 * sizeof(T)) { T re, im; } Npp##code##c;
__DC_NPP_ELEMENT(unsigned char, 8u) __DC_NPP_ELEMENT(unsigned short, 16u) __DC_NPP_ELEMENT(short, 16s)
__DC_NPP_ELEMENT(unsigned, 32u) __DC_NPP_ELEMENT(int, 32s) __DC_NPP_ELEMENT(long long, 64s)
__DC_NPP_ELEMENT(float, 32f) __DC_NPP_ELEMENT(double, 64f)
typedef signed char Npp8s;
typedef unsigned long long Npp64u;
typedef struct { int x, y; } NppiPoint;
typedef struct { int width, height; } NppiSize;
typedef struct { int x, y, width, height; } NppiRect;
typedef enum { NPP_ERROR = -2, NPP_NO_ERROR = 0, NPP_SUCCESS = 0 } NppStatus;

#define __DC_NPP_SIGNAL(_, code) Npp##code *nppsMalloc_##code(size_t);
#define __DC_NPP_IMAGE(_, code) \
  Npp##code *nppiMalloc_##code##_C1(int, int, int *), *nppiMalloc_##code##_C2(int, int, int *), \
      *nppiMalloc_##code##_C3(int, int, int *), *nppiMalloc_##code##_C4(int, int, int *);
__DC_EACH(__DC_NPP_SIGNAL, , 8u, 8s, 16u, 16s, 16sc, 32u, 32s, 32sc, 32f, 32fc, 64s, 64sc, 64f, 64fc)
__DC_EACH(__DC_NPP_IMAGE, , 8u, 16u, 16s, 16sc, 32s, 32sc, 32f, 32fc)
void nppsFree(void *), nppiFree(void *);

__END_DECLS
#endif
