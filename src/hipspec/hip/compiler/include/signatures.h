// Packs each parameter type of a kernel into one number. signatures.py unpacks it.
#pragma once

struct __half;

namespace hipspec {

using number = unsigned long long;
template <number...> struct numbers {};

enum kind : number { as_bytes, as_pointer, as_signed, as_unsigned, as_float, as_bool };
template <number Kind> struct has_kind { static constexpr number value = Kind; };

template <class T, bool IsEnum = __is_enum(T)> struct kind_of : has_kind<as_bytes> {};
template <class T> struct kind_of<T, true> : kind_of<__underlying_type(T)> {};
template <class T> struct kind_of<T*, false> : has_kind<as_pointer> {};
template <> struct kind_of<bool> : has_kind<as_bool> {};
template <> struct kind_of<char> : has_kind<(char(-1) < 0 ? as_signed : as_unsigned)> {};
template <> struct kind_of<signed char> : has_kind<as_signed> {};
template <> struct kind_of<short> : has_kind<as_signed> {};
template <> struct kind_of<int> : has_kind<as_signed> {};
template <> struct kind_of<long> : has_kind<as_signed> {};
template <> struct kind_of<long long> : has_kind<as_signed> {};
template <> struct kind_of<unsigned char> : has_kind<as_unsigned> {};
template <> struct kind_of<unsigned short> : has_kind<as_unsigned> {};
template <> struct kind_of<unsigned> : has_kind<as_unsigned> {};
template <> struct kind_of<unsigned long> : has_kind<as_unsigned> {};
template <> struct kind_of<unsigned long long> : has_kind<as_unsigned> {};
template <> struct kind_of<float> : has_kind<as_float> {};
template <> struct kind_of<double> : has_kind<as_float> {};
template <> struct kind_of<__half> : has_kind<as_float> {};
#ifdef __clang__
template <> struct kind_of<_Float16> : has_kind<as_float> {};
#endif

// Given `const volatile T`, so that one pattern drops whichever qualifiers T had. void has no size and stays 0.
template <class T, class Size = number> struct element { static constexpr number value = 0; };
template <class T> struct element<const volatile T, decltype(number(sizeof(T)))> {
  static constexpr number value = kind_of<T>::value << 3 | number(sizeof(T)) << 36;
};

template <class T> struct layout {
  static constexpr number value = kind_of<T>::value | number(alignof(T)) << 6 | number(sizeof(T)) << 20;
};
template <class T> struct packed : layout<T> {};
template <class T> struct packed<T*> {
  static constexpr number value = layout<T*>::value | element<const volatile T>::value;
};
template <class T> struct packed<T&> : packed<T*> {};

template <class Pointer> struct kernel;
template <class Result, class... Parameters> struct kernel<Result (*)(Parameters...)> {
  using parameters = numbers<packed<Parameters>::value...>;
};
template <class Result, class... Parameters>
struct kernel<Result (*)(Parameters...) noexcept> : kernel<Result (*)(Parameters...)> {};

}  // namespace hipspec

template <int Index, class Answer> __device__ char hipspec_probe;
