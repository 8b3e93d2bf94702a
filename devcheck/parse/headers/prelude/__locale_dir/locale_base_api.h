/* Selects libc++'s Linux locale back end on every target. */
#pragma push_macro("__linux__")
#undef __linux__
#define __linux__ 1
#include_next <__locale_dir/locale_base_api.h>
#pragma pop_macro("__linux__")
