/* Non-local jumps. */
#ifndef __DEVCHECK_SETJMP_H
#define __DEVCHECK_SETJMP_H
#include <features.h>
__BEGIN_DECLS

typedef struct { long long __state[25]; } jmp_buf[1], sigjmp_buf[1];
int setjmp(jmp_buf), sigsetjmp(sigjmp_buf, int);
#define setjmp(environment) setjmp(environment)
__DC_NORETURN void longjmp(jmp_buf, int), siglongjmp(sigjmp_buf, int);

__END_DECLS
#endif
