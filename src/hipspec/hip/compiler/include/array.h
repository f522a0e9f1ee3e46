// std::array, with indexing and iteration.
#pragma once
#include "stdint.h"

namespace std {

template <class T, size_t Count> struct array {
  using value_type = T;
  T elements[Count];
  __host__ __device__ constexpr T& operator[](size_t index) { return elements[index]; }
  __host__ __device__ constexpr const T& operator[](size_t index) const { return elements[index]; }
  __host__ __device__ constexpr T* data() { return elements; }
  __host__ __device__ constexpr const T* data() const { return elements; }
  __host__ __device__ constexpr T* begin() { return elements; }
  __host__ __device__ constexpr const T* begin() const { return elements; }
  __host__ __device__ constexpr T* end() { return elements + Count; }
  __host__ __device__ constexpr const T* end() const { return elements + Count; }
  __host__ __device__ constexpr size_t size() const { return Count; }
};

}  // namespace std
