/* GCC's libquadmath. */
#ifndef __DEVCHECK_QUADMATH_H
#define __DEVCHECK_QUADMATH_H
#include <bits/math_functions.h>
#include <stddef.h>
__BEGIN_DECLS

#define M_Eq 2.718281828459045235360287471352662498Q
#define M_LOG2Eq 1.442695040888963407359924681001892137Q
#define M_LOG10Eq 0.434294481903251827651128918916605082Q
#define M_LN2q 0.693147180559945309417232121458176568Q
#define M_LN10q 2.302585092994045684017991454684364208Q
#define M_PIq 3.141592653589793238462643383279502884Q
#define M_PI_2q 1.570796326794896619231321691639751442Q
#define M_PI_4q 0.785398163397448309615660845819875721Q
#define M_1_PIq 0.318309886183790671537767526745028724Q
#define M_2_PIq 0.636619772367581343075535053490057448Q
#define M_2_SQRTPIq 1.128379167095512573896158903121545172Q
#define M_SQRT2q 1.414213562373095048801688724209698079Q
#define M_SQRT1_2q 0.707106781186547524400844362104849039Q
#define FLT128_MAX 0x1.ffffffffffffffffffffffffffffp16383Q
#define FLT128_MIN 0x1p-16382Q
#define FLT128_EPSILON 0x1p-112Q
#define FLT128_MANT_DIG 113
#define FLT128_DIG 33

/* Declared for the device too, so that a call there stays in the syntax tree and can be reported. */
#if defined(__FLOAT128__) || defined(__SIZEOF_FLOAT128__)
typedef _Complex __float128 __complex128;
__DC_ISO_MATH(__DC_HD, __float128, q)
__DC_COMPLEX_MATH(__DC_HD, __float128, __complex128, q)
__DC_HD int isnanq(__float128), isinfq(__float128), finiteq(__float128), signbitq(__float128);
__DC_HD void sincosq(__float128, __float128 *, __float128 *);
__float128 strtoflt128(const char *, char **), nanq(const char *);
#endif
int quadmath_snprintf(char *, size_t, const char *, ...);

__END_DECLS
#endif
