// The vector types, and the few operations that differ by instruction set. For kernels.cpp only.
#pragma once

#include <cstddef>
#include <cstdint>

#ifdef __SSE2__
#include <immintrin.h>
#endif

namespace wordbits {
namespace {

#if defined(__AVX512BW__)
constexpr int VECTOR_BYTES = 64;
#elif defined(__AVX2__)
constexpr int VECTOR_BYTES = 32;
#else
constexpr int VECTOR_BYTES = 16;
#endif

typedef uint8_t Bytes __attribute__((vector_size(VECTOR_BYTES), aligned(1), may_alias));
typedef uint16_t Shorts __attribute__((vector_size(VECTOR_BYTES), aligned(2), may_alias));
typedef int32_t Ints __attribute__((vector_size(VECTOR_BYTES), aligned(4), may_alias));

constexpr int SHORT_LANES = VECTOR_BYTES / 2, INT_LANES = VECTOR_BYTES / 4;
constexpr uint64_t ALL_LANES = ~uint64_t{0} >> (64 - VECTOR_BYTES);

inline Bytes splat(int value) { return Bytes{} + uint8_t(value); }
inline Bytes least(Bytes a, Bytes b) { return a < b ? a : b; }

#if defined(__AVX512BW__)

// One bit a lane: a <= b.
inline uint64_t at_most(Bytes a, Bytes b) { return _mm512_cmple_epu8_mask(__m512i(a), __m512i(b)); }
inline uint64_t at_most(Ints a, int32_t b) {
  return _mm512_cmple_epi32_mask(__m512i(a), _mm512_set1_epi32(b));
}

inline Ints add_where(uint64_t lanes, Ints sum, int32_t term) {
  return Ints(_mm512_mask_add_epi32(__m512i(sum), lanes, __m512i(sum), _mm512_set1_epi32(term)));
}

inline Bytes popcount(Bytes x) { return Bytes(_mm512_popcnt_epi8(__m512i(x))); }

// Each lane as a 64-bit set, cut into 8 planes of 8 bits: {x} if x < limit <= 64, or else empty.
struct OneHot {
  OneHot(Bytes x, Bytes limit)
      : x(__m512i(x)), valid(_mm512_cmplt_epu8_mask(__m512i(x), __m512i(limit))) {}
  Bytes plane(int k) const {
    __m512i bits = _mm512_maskz_set1_epi64(1 << k, 0x8040201008040201);
    return Bytes(_mm512_maskz_permutexvar_epi8(valid, x, bits));
  }
  __m512i x;
  __mmask64 valid;
};

#else

inline uint64_t at_most(Bytes a, Bytes b) {
#if defined(__AVX2__)
  return uint32_t(_mm256_movemask_epi8(__m256i(a <= b)));
#elif defined(__SSE2__)
  return _mm_movemask_epi8(__m128i(a <= b));
#else
  uint64_t lanes = 0;
  for (int i = 0; i < VECTOR_BYTES; i++) lanes |= uint64_t(a[i] <= b[i]) << i;
  return lanes;
#endif
}

inline uint64_t at_most(Ints a, int32_t b) {
  uint64_t lanes = 0;
  for (int i = 0; i < INT_LANES; i++) lanes |= uint64_t(a[i] <= b) << i;
  return lanes;
}

inline Ints add_where(uint64_t lanes, Ints sum, int32_t term) {
  Ints bits{};
  for (int i = 0; i < INT_LANES; i++) bits[i] = 1 << i;
  return sum + (((bits & int32_t(lanes)) == bits) & term);
}

inline Bytes popcount(Bytes x) {
  x -= (x >> 1) & 0x55;
  x = (x & 0x33) + ((x >> 2) & 0x33);
  return (x + (x >> 4)) & 0x0f;
}

struct OneHot {
  OneHot(Bytes x, Bytes limit) : group(x & 0xf8), bit(Bytes(x < limit) & 1) {
    bit = (x & 1) == 0 ? bit : bit + bit;
    bit = (x & 2) == 0 ? bit : Bytes(Shorts(bit) << 2);
    bit = (x & 4) == 0 ? bit : Bytes(Shorts(bit) << 4);
  }
  Bytes plane(int k) const { return Bytes(group == splat(8 * k)) & bit; }
  Bytes group, bit;
};

#endif

}  // namespace
}  // namespace wordbits
