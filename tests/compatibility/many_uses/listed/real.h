typedef long double real;
struct Params { long double tolerance; int count; };
