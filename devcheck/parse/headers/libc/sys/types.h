/* POSIX's scalar types. */
#ifndef __DEVCHECK_SYS_TYPES_H
#define __DEVCHECK_SYS_TYPES_H
#include <stddef.h>
#include <stdint.h>
__BEGIN_DECLS

typedef int64_t ssize_t, off_t, off64_t, loff_t, time_t, blkcnt_t, blksize_t;
typedef uint64_t dev_t, ino_t, nlink_t;
typedef long clock_t, suseconds_t;
typedef int pid_t, key_t, clockid_t;
typedef unsigned uid_t, gid_t, id_t, mode_t, useconds_t;
typedef char *caddr_t;
typedef unsigned char u_char, u_int8_t;
typedef unsigned short u_short, u_int16_t;
typedef unsigned u_int, u_int32_t;
typedef unsigned long u_long;
typedef uint64_t u_int64_t;
#ifndef _WIN32
typedef unsigned short ushort;
typedef unsigned uint;
typedef unsigned long ulong;
#endif
typedef struct __locale_struct *locale_t;

__END_DECLS
#endif
