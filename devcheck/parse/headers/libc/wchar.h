/* Wide strings. */
#ifndef __DEVCHECK_WCHAR_H
#define __DEVCHECK_WCHAR_H
#include <bits/types/mbstate_t.h>
#include <stdarg.h>
#include <stdio.h>
#include <time.h>
__BEGIN_DECLS

#ifdef _WIN32
typedef unsigned short wint_t;
#else
typedef unsigned wint_t;
#endif
#define WEOF ((wint_t)-1)
#define __W wchar_t *
#define __CW const wchar_t *
wchar_t *wcscpy(__W, __CW), *wcsncpy(__W, __CW, size_t), *wcscat(__W, __CW), *wcsncat(__W, __CW, size_t),
    *wcschr(__CW, wchar_t), *wcsrchr(__CW, wchar_t), *wcspbrk(__CW, __CW), *wcsstr(__CW, __CW),
    *wcstok(__W, __CW, wchar_t **), *wmemchr(__CW, wchar_t, size_t), *wmemcpy(__W, __CW, size_t),
    *wmemmove(__W, __CW, size_t), *wmemset(__W, wchar_t, size_t), *fgetws(__W, int, FILE *);
int wcscmp(__CW, __CW), wcsncmp(__CW, __CW, size_t), wmemcmp(__CW, __CW, size_t), wcscoll(__CW, __CW),
    wcscoll_l(__CW, __CW, locale_t), wctob(wint_t), mbsinit(const mbstate_t *), fputws(__CW, FILE *),
    fwide(FILE *, int), wprintf(__CW, ...), fwprintf(FILE *, __CW, ...), swprintf(__W, size_t, __CW, ...),
    vswprintf(__W, size_t, __CW, va_list), vfwprintf(FILE *, __CW, va_list), swscanf(__CW, __CW, ...);
size_t wcslen(__CW), wcsspn(__CW, __CW), wcscspn(__CW, __CW), wcsxfrm(__W, __CW, size_t),
    wcsxfrm_l(__W, __CW, size_t, locale_t), wcsftime(__W, size_t, __CW, const struct tm *),
    mbrlen(const char *, size_t, mbstate_t *), mbrtowc(__W, const char *, size_t, mbstate_t *),
    wcrtomb(char *, wchar_t, mbstate_t *), mbsrtowcs(__W, const char **, size_t, mbstate_t *),
    wcsrtombs(char *, __CW *, size_t, mbstate_t *), wcsnrtombs(char *, __CW *, size_t, size_t, mbstate_t *),
    mbsnrtowcs(__W, const char **, size_t, size_t, mbstate_t *);
wint_t btowc(int), fgetwc(FILE *), getwc(FILE *), fputwc(wchar_t, FILE *), putwc(wchar_t, FILE *),
    ungetwc(wint_t, FILE *);
double wcstod(__CW, wchar_t **);
long wcstol(__CW, wchar_t **, int);
unsigned long wcstoul(__CW, wchar_t **, int);
#undef __W
#undef __CW

__END_DECLS
#endif
