// PyTorch's dispatch: the callable is compiled once for each type, as `scalar_t`.
#pragma once

#define AT_DISPATCH_SWITCH(type, name, ...)                                                               \
  [&] {                                                                                                   \
    switch (::c10::ScalarType(type)) {                                                                    \
      __VA_ARGS__                                                                                         \
      default: __builtin_unreachable();                                                                   \
    }                                                                                                     \
  }()
#define __TORCH_CASE(alias, code, ...)                                                                    \
  case code: {                                                                                            \
    using alias = typename ::c10::impl::ScalarTypeToCPPType<code>::type;                                  \
    return __VA_ARGS__();                                                                                 \
  }
#define AT_DISPATCH_CASE(code, ...) __TORCH_CASE(scalar_t, code, __VA_ARGS__)
#define AT_DISPATCH_CASE_FLOATING_TYPES(...) \
  AT_DISPATCH_CASE(::c10::kDouble, __VA_ARGS__) AT_DISPATCH_CASE(::c10::kFloat, __VA_ARGS__)
#define AT_DISPATCH_CASE_INTEGRAL_TYPES(...)                                                              \
  AT_DISPATCH_CASE(::c10::kByte, __VA_ARGS__) AT_DISPATCH_CASE(::c10::kChar, __VA_ARGS__)                 \
  AT_DISPATCH_CASE(::c10::kShort, __VA_ARGS__) AT_DISPATCH_CASE(::c10::kInt, __VA_ARGS__)                 \
  AT_DISPATCH_CASE(::c10::kLong, __VA_ARGS__)
#define AT_DISPATCH_CASE_ALL_TYPES(...) \
  AT_DISPATCH_CASE_INTEGRAL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__)
#define AT_DISPATCH_CASE_COMPLEX_TYPES(...) \
  AT_DISPATCH_CASE(::c10::kComplexDouble, __VA_ARGS__) AT_DISPATCH_CASE(::c10::kComplexFloat, __VA_ARGS__)
#define AT_DISPATCH_CASE_FLOATING_AND_COMPLEX_TYPES(...) \
  AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__) AT_DISPATCH_CASE_COMPLEX_TYPES(__VA_ARGS__)
#define AT_DISPATCH_CASE_ALL_TYPES_AND_COMPLEX(...) \
  AT_DISPATCH_CASE_ALL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE_COMPLEX_TYPES(__VA_ARGS__)
#define AT_DISPATCH_INDEX_TYPES(type, name, ...)                                                          \
  AT_DISPATCH_SWITCH(type, name, __TORCH_CASE(index_t, ::c10::kInt, __VA_ARGS__)                          \
                                 __TORCH_CASE(index_t, ::c10::kLong, __VA_ARGS__))
#define __TORCH_AND0(family, type, name, ...)                                                             \
  AT_DISPATCH_SWITCH(type, name, AT_DISPATCH_CASE_##family(__VA_ARGS__))
#define __TORCH_AND1(family, a, type, name, ...) \
  AT_DISPATCH_SWITCH(type, name, AT_DISPATCH_CASE_##family(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__))
#define __TORCH_AND2(family, a, b, type, name, ...)                                                       \
  AT_DISPATCH_SWITCH(type, name, AT_DISPATCH_CASE_##family(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__)  \
                                 AT_DISPATCH_CASE(b, __VA_ARGS__))
#define __TORCH_AND3(family, a, b, c, type, name, ...)                                                    \
  AT_DISPATCH_SWITCH(type, name, AT_DISPATCH_CASE_##family(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__)  \
                                 AT_DISPATCH_CASE(b, __VA_ARGS__) AT_DISPATCH_CASE(c, __VA_ARGS__))
#define AT_DISPATCH_FLOATING_TYPES(...) __TORCH_AND0(FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND(...) __TORCH_AND1(FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND2(...) __TORCH_AND2(FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND3(...) __TORCH_AND3(FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND_HALF(...) __TORCH_AND1(FLOATING_TYPES, ::c10::kHalf, __VA_ARGS__)
#define AT_DISPATCH_INTEGRAL_TYPES(...) __TORCH_AND0(INTEGRAL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_INTEGRAL_TYPES_AND(...) __TORCH_AND1(INTEGRAL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES(...) __TORCH_AND0(ALL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND(...) __TORCH_AND1(ALL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND2(...) __TORCH_AND2(ALL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND3(...) __TORCH_AND3(ALL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_COMPLEX_TYPES(...) __TORCH_AND0(COMPLEX_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES(...) __TORCH_AND0(FLOATING_AND_COMPLEX_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND1(...) __TORCH_AND1(FLOATING_AND_COMPLEX_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND2(...) __TORCH_AND2(FLOATING_AND_COMPLEX_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND3(...) __TORCH_AND3(FLOATING_AND_COMPLEX_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX(...) __TORCH_AND0(ALL_TYPES_AND_COMPLEX, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND(...) __TORCH_AND1(ALL_TYPES_AND_COMPLEX, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND2(...) __TORCH_AND2(ALL_TYPES_AND_COMPLEX, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND3(...) __TORCH_AND3(ALL_TYPES_AND_COMPLEX, __VA_ARGS__)
