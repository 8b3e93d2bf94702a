#if PRECISE
typedef long double real;
#else
typedef double real;
#endif
