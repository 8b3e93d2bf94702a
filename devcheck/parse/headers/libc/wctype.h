/* Wide character classes. */
#ifndef __DEVCHECK_WCTYPE_H
#define __DEVCHECK_WCTYPE_H
#include <wchar.h>
__BEGIN_DECLS

typedef unsigned long wctype_t;
typedef const int *wctrans_t;
#define __DC_WCTYPE(R, name) R name(wint_t), name##_l(wint_t, locale_t);
__DC_EACH(__DC_WCTYPE, int, iswalnum, iswalpha, iswblank, iswcntrl, iswdigit, iswgraph, iswlower, iswprint,
          iswpunct, iswspace, iswupper, iswxdigit)
__DC_EACH(__DC_WCTYPE, wint_t, towlower, towupper)
int iswctype(wint_t, wctype_t), iswctype_l(wint_t, wctype_t, locale_t);
wctype_t wctype(const char *);
wctrans_t wctrans(const char *);
wint_t towctrans(wint_t, wctrans_t);

__END_DECLS
#endif
