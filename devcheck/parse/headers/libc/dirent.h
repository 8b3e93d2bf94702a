/* Directories. */
#ifndef __DEVCHECK_DIRENT_H
#define __DEVCHECK_DIRENT_H
#include <sys/types.h>
__BEGIN_DECLS

enum { DT_UNKNOWN, DT_DIR = 4, DT_REG = 8, DT_LNK = 10 };
typedef struct __dirstream DIR;
struct dirent { ino_t d_ino; off_t d_off; unsigned short d_reclen; unsigned char d_type; char d_name[256]; };
DIR *opendir(const char *);
struct dirent *readdir(DIR *);
int closedir(DIR *);

__END_DECLS
#endif
