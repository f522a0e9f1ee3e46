// The basics of <type_traits> and <utility>.
#pragma once

namespace std {

template <class T> struct remove_const { using type = T; };
template <class T> struct remove_const<const T> { using type = T; };
template <class T> struct remove_cv : remove_const<T> {};
template <class T> struct remove_cv<volatile T> : remove_const<T> {};
template <class T> struct remove_reference { using type = T; };
template <class T> struct remove_reference<T&> { using type = T; };
template <class T> struct remove_reference<T&&> { using type = T; };
template <class T> struct remove_pointer { using type = T; };
template <class T> struct remove_pointer<T*> { using type = T; };
template <class T> struct remove_pointer<T* const> { using type = T; };
template <class T> struct underlying_type { using type = __underlying_type(T); };
template <bool Condition, class Then, class Else> struct conditional { using type = Then; };
template <class Then, class Else> struct conditional<false, Then, Else> { using type = Else; };

// Before HIP 7, hiprtc defines these itself.
#if !defined(HIP_VERSION_MAJOR) || HIP_VERSION_MAJOR >= 7
template <class T, T Value> struct integral_constant {
  static constexpr T value = Value;
  using value_type = T;
  using type = integral_constant;
  __device__ constexpr operator T() const { return Value; }
};
template <bool Value> using bool_constant = integral_constant<bool, Value>;
using true_type = bool_constant<true>;
using false_type = bool_constant<false>;
template <bool Condition, class T = void> struct enable_if {};
template <class T> struct enable_if<true, T> { using type = T; };
template <class A, class B> struct is_same : false_type {};
template <class T> struct is_same<T, T> : true_type {};
template <class T, class... Types>
using hipspec_is_one_of = bool_constant<(is_same<typename remove_cv<T>::type, Types>::value || ...)>;
template <class T> struct is_floating_point : hipspec_is_one_of<T, float, double, long double> {};
template <class T>
struct is_integral : hipspec_is_one_of<T, bool, char, signed char, unsigned char, wchar_t, short, unsigned short, int,
                                       unsigned, long, unsigned long, long long, unsigned long long> {};
template <class T> struct is_arithmetic : bool_constant<is_integral<T>::value || is_floating_point<T>::value> {};
template <class T, bool = is_arithmetic<T>::value> struct is_signed : false_type {};
template <class T> struct is_signed<T, true> : bool_constant<(T(-1) < T(0))> {};
#endif

template <class T> struct is_unsigned : bool_constant<is_arithmetic<T>::value && !is_signed<T>::value> {};
template <class T> struct is_void : is_same<typename remove_cv<T>::type, void> {};
template <class T> struct is_const : is_same<T, const T> {};
template <class T> struct is_const<T&> : false_type {};
template <class T> struct is_pointer : bool_constant<!is_same<typename remove_pointer<T>::type, T>::value> {};
template <class T> struct is_enum : bool_constant<__is_enum(T)> {};
template <class T> struct is_class : bool_constant<__is_class(T)> {};
template <class T> struct is_trivially_copyable : bool_constant<__is_trivially_copyable(T)> {};

template <class...> using void_t = void;
template <class T> using remove_const_t = typename remove_const<T>::type;
template <class T> using remove_cv_t = typename remove_cv<T>::type;
template <class T> using remove_reference_t = typename remove_reference<T>::type;
template <class T> using remove_pointer_t = typename remove_pointer<T>::type;
template <class T> using underlying_type_t = typename underlying_type<T>::type;
template <bool Condition, class T = void> using enable_if_t = typename enable_if<Condition, T>::type;
template <bool Condition, class Then, class Else> using conditional_t = typename conditional<Condition, Then, Else>::type;

template <class A, class B> constexpr bool is_same_v = is_same<A, B>::value;
template <class T> constexpr bool is_integral_v = is_integral<remove_cv_t<T>>::value;
template <class T> constexpr bool is_floating_point_v = is_floating_point<remove_cv_t<T>>::value;
template <class T> constexpr bool is_arithmetic_v = is_arithmetic<remove_cv_t<T>>::value;
template <class T> constexpr bool is_signed_v = is_signed<remove_cv_t<T>>::value;
template <class T> constexpr bool is_unsigned_v = is_unsigned<remove_cv_t<T>>::value;
template <class T> constexpr bool is_void_v = is_void<T>::value;
template <class T> constexpr bool is_const_v = is_const<T>::value;
template <class T> constexpr bool is_pointer_v = is_pointer<T>::value;
template <class T> constexpr bool is_enum_v = is_enum<T>::value;
template <class T> constexpr bool is_class_v = is_class<T>::value;
template <class T> constexpr bool is_trivially_copyable_v = is_trivially_copyable<T>::value;

// NVRTC has these two built in.
#ifndef __CUDACC_RTC__
template <class T> __device__ constexpr remove_reference_t<T>&& move(T&& value) {
  return static_cast<remove_reference_t<T>&&>(value);
}
template <class T> __device__ constexpr T&& forward(remove_reference_t<T>& value) { return static_cast<T&&>(value); }
#endif
template <class T> __device__ T&& declval();
template <class T> __device__ constexpr void swap(T& a, T& b) {
  T kept = static_cast<T&&>(a);
  a = static_cast<T&&>(b);
  b = static_cast<T&&>(kept);
}

}  // namespace std
