/* File status. */
#ifndef __DEVCHECK_SYS_STAT_H
#define __DEVCHECK_SYS_STAT_H
#include <time.h>
__BEGIN_DECLS

#define S_IFMT 0170000
#define S_IFDIR 0040000
#define S_IFREG 0100000
#define S_IFLNK 0120000
#define S_IRWXU 0700
#define S_IRUSR 0400
#define S_IWUSR 0200
#define S_IXUSR 0100
#define S_IRWXG 070
#define S_IRGRP 040
#define S_IWGRP 020
#define S_IXGRP 010
#define S_IRWXO 07
#define S_IROTH 04
#define S_IWOTH 02
#define S_IXOTH 01
#define S_ISDIR(mode) (((mode) & S_IFMT) == S_IFDIR)
#define S_ISREG(mode) (((mode) & S_IFMT) == S_IFREG)
#define S_ISLNK(mode) (((mode) & S_IFMT) == S_IFLNK)
struct stat {
  uint64_t st_dev, st_ino, st_nlink;
  unsigned st_mode, st_uid, st_gid;
  int64_t st_rdev, st_size, st_blksize, st_blocks, st_atime, st_mtime, st_ctime;
  struct timespec st_atim, st_mtim, st_ctim;
};
int stat(const char *, struct stat *), lstat(const char *, struct stat *), fstat(int, struct stat *),
    mkdir(const char *, mode_t), chmod(const char *, mode_t);
mode_t umask(mode_t);

__END_DECLS
#endif
