/* Complex numbers as pairs, under the prefix p. */
#ifndef __DEVCHECK_COMPLEX_PAIRS_H
#define __DEVCHECK_COMPLEX_PAIRS_H
#include <math.h>
#include <vector_types.h>

#define __DC_COMPLEX_OF(p, Name, T, s) \
  typedef T##2 p##Name; \
  __DC_HD T p##Creal##s(T##2), p##Cimag##s(T##2), p##Cabs##s(T##2), p##Csqabs##s(T##2); \
  __DC_HD T##2 make_##p##Name(T, T), p##Conj##s(T##2), p##Cadd##s(T##2, T##2), p##Csub##s(T##2, T##2), \
      p##Cmul##s(T##2, T##2), p##Cdiv##s(T##2, T##2), p##Cfma##s(T##2, T##2, T##2);
#define __DC_COMPLEX(p) \
  __DC_COMPLEX_OF(p, FloatComplex, float, f) __DC_COMPLEX_OF(p, DoubleComplex, double, ) \
  typedef float2 p##Complex; \
  __DC_HD float2 make_##p##Complex(float, float), p##ComplexDoubleToFloat(double2); \
  __DC_HD double2 p##ComplexFloatToDouble(float2);

#endif
