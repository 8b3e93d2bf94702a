/* POSIX limits. Clang's own limits.h has the ISO ones. */
#ifndef __DEVCHECK_LIMITS_H
#define __DEVCHECK_LIMITS_H

#define MB_LEN_MAX 16
#define PATH_MAX 4096
#define NAME_MAX 255
#define HOST_NAME_MAX 64
#define LINE_MAX 2048
#define PIPE_BUF 4096
#define SSIZE_MAX __PTRDIFF_MAX__

#endif
