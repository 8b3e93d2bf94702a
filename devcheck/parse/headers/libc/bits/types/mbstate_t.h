/* The conversion state, where libc++ looks for it. */
#ifndef __DEVCHECK_BITS_TYPES_MBSTATE_T_H
#define __DEVCHECK_BITS_TYPES_MBSTATE_T_H

typedef struct { int __count, __value; } mbstate_t;

#endif
