/* The floating-point environment. */
#ifndef __DEVCHECK_FENV_H
#define __DEVCHECK_FENV_H
#include <features.h>
__BEGIN_DECLS

#define FE_INVALID 1
#define FE_DIVBYZERO 4
#define FE_OVERFLOW 8
#define FE_UNDERFLOW 16
#define FE_INEXACT 32
#define FE_ALL_EXCEPT 61
#define FE_TONEAREST 0
#define FE_DOWNWARD 0x400
#define FE_UPWARD 0x800
#define FE_TOWARDZERO 0xc00
#define FE_DFL_ENV ((const fenv_t *)-1)
typedef unsigned short fexcept_t;
typedef struct { unsigned __state[8]; } fenv_t;
int feclearexcept(int), feraiseexcept(int), fetestexcept(int), fegetround(void), fesetround(int),
    fegetexceptflag(fexcept_t *, int), fesetexceptflag(const fexcept_t *, int), fegetenv(fenv_t *),
    feholdexcept(fenv_t *), fesetenv(const fenv_t *), feupdateenv(const fenv_t *), feenableexcept(int),
    fedisableexcept(int), fegetexcept(void);

__END_DECLS
#endif
