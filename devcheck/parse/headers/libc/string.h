/* Strings and memory, with those of strings.h. */
#ifndef __DEVCHECK_STRING_H
#define __DEVCHECK_STRING_H
#include <sys/types.h>
__BEGIN_DECLS

void *memcpy(void *, const void *, size_t), *memmove(void *, const void *, size_t),
    *memset(void *, int, size_t), *memchr(const void *, int, size_t), *mempcpy(void *, const void *, size_t),
    *memmem(const void *, size_t, const void *, size_t), bzero(void *, size_t),
    bcopy(const void *, void *, size_t);
int memcmp(const void *, const void *, size_t), strcmp(const char *, const char *),
    strncmp(const char *, const char *, size_t), strcasecmp(const char *, const char *),
    strncasecmp(const char *, const char *, size_t), strcoll(const char *, const char *),
    strcoll_l(const char *, const char *, locale_t), ffs(int), ffsl(long), ffsll(long long);
char *strcpy(char *, const char *), *strncpy(char *, const char *, size_t), *stpcpy(char *, const char *),
    *strcat(char *, const char *), *strncat(char *, const char *, size_t), *strchr(const char *, int),
    *strrchr(const char *, int), *strpbrk(const char *, const char *), *strstr(const char *, const char *),
    *strcasestr(const char *, const char *), *strtok(char *, const char *), *strsep(char **, const char *),
    *strtok_r(char *, const char *, char **), *strdup(const char *), *strndup(const char *, size_t),
    *strerror(int), *strerror_r(int, char *, size_t), *strsignal(int);
size_t strlen(const char *), strnlen(const char *, size_t), strspn(const char *, const char *),
    strcspn(const char *, const char *), strxfrm(char *, const char *, size_t),
    strxfrm_l(char *, const char *, size_t, locale_t);
#ifdef _WIN32
int _stricmp(const char *, const char *), _strnicmp(const char *, const char *, size_t),
    strcpy_s(char *, size_t, const char *);
char *_strdup(const char *);
#endif

__END_DECLS
#endif
