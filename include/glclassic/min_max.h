/* The min and max of <windows.h>, which take mixed types. */
#ifndef GLCLASSIC_MIN_MAX_H
#define GLCLASSIC_MIN_MAX_H
#pragma GCC system_header

#if !defined __cplusplus
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#elif __cplusplus >= 201103L
/* Macros would break std::min. That one is chosen for equal types, and for min<int>(a, b) thanks to the first parameter. */
template <int = 0, class A, class B> constexpr auto min(A a, B b) -> decltype(a + b) { return a < b ? a : b; }
template <int = 0, class A, class B> constexpr auto max(A a, B b) -> decltype(a + b) { return a > b ? a : b; }
#else
template <class A, class B> __typeof__(A() + B()) min(A a, B b) { return a < b ? a : b; }
template <class A, class B> __typeof__(A() + B()) max(A a, B b) { return a > b ? a : b; }
#endif

#endif
