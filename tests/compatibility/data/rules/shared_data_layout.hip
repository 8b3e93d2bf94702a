struct Physics { long double gravity; int steps; };
__constant__ Physics physics;
