/* Streams. */
#ifndef __DEVCHECK_STDIO_H
#define __DEVCHECK_STDIO_H
#include <stdarg.h>
#include <sys/types.h>
__BEGIN_DECLS

typedef struct _IO_FILE { int __flags; } FILE;
typedef struct { off_t __offset, __state; } fpos_t;
extern FILE *stdin, *stdout, *stderr;
#define stdin stdin
#define stdout stdout
#define stderr stderr
#define EOF (-1)
#define BUFSIZ 8192
#define FILENAME_MAX 4096
#define FOPEN_MAX 16
#define L_tmpnam 20
#define TMP_MAX 238328
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2

FILE *fopen(const char *, const char *), *freopen(const char *, const char *, FILE *), *tmpfile(void),
    *fdopen(int, const char *), *popen(const char *, const char *), *fmemopen(void *, size_t, const char *),
    *fopen64(const char *, const char *), *open_memstream(char **, size_t *);
int fclose(FILE *), pclose(FILE *), fflush(FILE *), feof(FILE *), ferror(FILE *), fileno(FILE *),
    remove(const char *), rename(const char *, const char *), setvbuf(FILE *, char *, int, size_t);
void setbuf(FILE *, char *), setlinebuf(FILE *), rewind(FILE *), clearerr(FILE *), perror(const char *),
    flockfile(FILE *), funlockfile(FILE *);
int printf(const char *, ...), fprintf(FILE *, const char *, ...), sprintf(char *, const char *, ...),
    snprintf(char *, size_t, const char *, ...), asprintf(char **, const char *, ...),
    dprintf(int, const char *, ...), scanf(const char *, ...), fscanf(FILE *, const char *, ...),
    sscanf(const char *, const char *, ...);
int vprintf(const char *, va_list), vfprintf(FILE *, const char *, va_list),
    vsprintf(char *, const char *, va_list), vsnprintf(char *, size_t, const char *, va_list),
    vasprintf(char **, const char *, va_list), vscanf(const char *, va_list),
    vfscanf(FILE *, const char *, va_list), vsscanf(const char *, const char *, va_list);
int fgetc(FILE *), getc(FILE *), getchar(void), ungetc(int, FILE *), fputc(int, FILE *), putc(int, FILE *),
    putchar(int), fputs(const char *, FILE *), puts(const char *);
char *fgets(char *, int, FILE *), *tmpnam(char *);
ssize_t getline(char **, size_t *, FILE *), getdelim(char **, size_t *, int, FILE *);
size_t fread(void *, size_t, size_t, FILE *), fwrite(const void *, size_t, size_t, FILE *);
int fseek(FILE *, long, int), fseeko(FILE *, off_t, int), fgetpos(FILE *, fpos_t *),
    fsetpos(FILE *, const fpos_t *);
long ftell(FILE *);
off_t ftello(FILE *);
#ifdef _WIN32
int fopen_s(FILE **, const char *, const char *), sprintf_s(char *, size_t, const char *, ...),
    sscanf_s(const char *, const char *, ...), _snprintf(char *, size_t, const char *, ...),
    _fseeki64(FILE *, long long, int), _fileno(FILE *);
long long _ftelli64(FILE *);
#endif

__END_DECLS
#endif
