// The vector types, and the few operations that differ by instruction set. For kernels.cpp only.
#pragma once

#include <cstddef>
#include <cstdint>

#ifdef __SSE2__
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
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

// These need not be aligned. A deduced type forgets that, so arrays of them are walked by index.
typedef uint8_t Bytes __attribute__((vector_size(VECTOR_BYTES), aligned(1), may_alias));
typedef uint16_t Shorts __attribute__((vector_size(VECTOR_BYTES), aligned(2), may_alias));
typedef int32_t Ints __attribute__((vector_size(VECTOR_BYTES), aligned(4), may_alias));

constexpr int SHORT_LANES = VECTOR_BYTES / 2, INT_LANES = VECTOR_BYTES / 4;
constexpr uint64_t ALL_LANES = ~uint64_t{0} >> (64 - VECTOR_BYTES);

inline Bytes splat(int value) { return Bytes{} + uint8_t(value); }
inline Bytes least(Bytes a, Bytes b) { return a < b ? a : b; }
inline Shorts least(Shorts a, Shorts b) { return a < b ? a : b; }

// Sums and differences that stop at 255 and at 0.
#if defined(__AVX512BW__)
inline Bytes plus(Bytes a, Bytes b) { return Bytes(_mm512_adds_epu8(__m512i(a), __m512i(b))); }
inline Bytes minus(Bytes a, Bytes b) { return Bytes(_mm512_subs_epu8(__m512i(a), __m512i(b))); }
#elif defined(__AVX2__)
inline Bytes plus(Bytes a, Bytes b) { return Bytes(_mm256_adds_epu8(__m256i(a), __m256i(b))); }
inline Bytes minus(Bytes a, Bytes b) { return Bytes(_mm256_subs_epu8(__m256i(a), __m256i(b))); }
#elif defined(__wasm_simd128__)
inline Bytes plus(Bytes a, Bytes b) { return Bytes(wasm_u8x16_add_sat(v128_t(a), v128_t(b))); }
inline Bytes minus(Bytes a, Bytes b) { return Bytes(wasm_u8x16_sub_sat(v128_t(a), v128_t(b))); }
#elif defined(__SSE2__)
inline Bytes plus(Bytes a, Bytes b) { return Bytes(_mm_adds_epu8(__m128i(a), __m128i(b))); }
inline Bytes minus(Bytes a, Bytes b) { return Bytes(_mm_subs_epu8(__m128i(a), __m128i(b))); }
#elif defined(__aarch64__)
inline Bytes plus(Bytes a, Bytes b) { return Bytes(vqaddq_u8(uint8x16_t(a), uint8x16_t(b))); }
inline Bytes minus(Bytes a, Bytes b) { return Bytes(vqsubq_u8(uint8x16_t(a), uint8x16_t(b))); }
#else
inline Bytes plus(Bytes a, Bytes b) { return a + least(b, ~a); }
inline Bytes minus(Bytes a, Bytes b) { return a - least(a, b); }
#endif

// Two vectors of letters as one of bytes, and back. A letter from LARGEST_NARROW on becomes some
// byte from there on.
constexpr int LARGEST_NARROW = 127;
#if defined(__AVX512BW__)
#define WORDBITS_NARROWS
inline Bytes narrowed(Shorts a, Shorts b) {
  return Bytes(_mm512_packs_epi16(__m512i(a), __m512i(b)));
}
inline Shorts first_half(Bytes x) { return Shorts(_mm512_unpacklo_epi8(__m512i(x), __m512i{})); }
inline Shorts second_half(Bytes x) { return Shorts(_mm512_unpackhi_epi8(__m512i(x), __m512i{})); }
#elif defined(__AVX2__)
#define WORDBITS_NARROWS
inline Bytes narrowed(Shorts a, Shorts b) {
  return Bytes(_mm256_packs_epi16(__m256i(a), __m256i(b)));
}
inline Shorts first_half(Bytes x) { return Shorts(_mm256_unpacklo_epi8(__m256i(x), __m256i{})); }
inline Shorts second_half(Bytes x) { return Shorts(_mm256_unpackhi_epi8(__m256i(x), __m256i{})); }
#elif defined(__SSE2__)
#define WORDBITS_NARROWS
inline Bytes narrowed(Shorts a, Shorts b) { return Bytes(_mm_packs_epi16(__m128i(a), __m128i(b))); }
inline Shorts first_half(Bytes x) { return Shorts(_mm_unpacklo_epi8(__m128i(x), __m128i{})); }
inline Shorts second_half(Bytes x) { return Shorts(_mm_unpackhi_epi8(__m128i(x), __m128i{})); }
#elif defined(__wasm_simd128__)
#define WORDBITS_NARROWS
inline Bytes narrowed(Shorts a, Shorts b) {
  return Bytes(wasm_i8x16_narrow_i16x8(v128_t(a), v128_t(b)));
}
inline Shorts first_half(Bytes x) { return Shorts(wasm_u16x8_extend_low_u8x16(v128_t(x))); }
inline Shorts second_half(Bytes x) { return Shorts(wasm_u16x8_extend_high_u8x16(v128_t(x))); }
#elif defined(__aarch64__)
#define WORDBITS_NARROWS
inline Bytes narrowed(Shorts a, Shorts b) {
  return Bytes(vqmovn_high_u16(vqmovn_u16(uint16x8_t(a)), uint16x8_t(b)));
}
inline Shorts first_half(Bytes x) { return Shorts(vmovl_u8(vget_low_u8(uint8x16_t(x)))); }
inline Shorts second_half(Bytes x) { return Shorts(vmovl_high_u8(uint8x16_t(x))); }
#endif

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

// Each lane as a 64-bit set, cut into 8 planes of 8 bits: {x} if x < 64, or else empty.
struct OneHot {
  explicit OneHot(Bytes x)
      : x(__m512i(x)), valid(_mm512_cmplt_epu8_mask(__m512i(x), __m512i(splat(64)))) {}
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
#elif defined(__wasm_simd128__)
  return wasm_i8x16_bitmask(v128_t(a <= b));
#elif defined(__aarch64__)
  const uint8x16_t bits = uint8x16_t(a <= b) & uint8x16_t(vdupq_n_u64(0x8040201008040201));
  return vaddv_u8(vget_low_u8(bits)) | uint64_t{vaddv_u8(vget_high_u8(bits))} << 8;
#else
  uint64_t lanes = 0;
  for (int i = 0; i < VECTOR_BYTES; i++) lanes |= uint64_t(a[i] <= b[i]) << i;
  return lanes;
#endif
}

inline uint64_t at_most(Ints a, int32_t b) {
#if defined(__wasm_simd128__)
  return wasm_i32x4_bitmask(v128_t(a <= b));
#elif defined(__aarch64__)
  return vaddvq_u32(uint32x4_t(a <= b) & uint32x4_t{1, 2, 4, 8});
#else
  uint64_t lanes = 0;
  for (int i = 0; i < INT_LANES; i++) lanes |= uint64_t(a[i] <= b) << i;
  return lanes;
#endif
}

inline Ints add_where(uint64_t lanes, Ints sum, int32_t term) {
  Ints bits{};
  for (int i = 0; i < INT_LANES; i++) bits[i] = 1 << i;
  return sum + (((bits & int32_t(lanes)) == bits) & term);
}

#if defined(__AVX2__)

// The byte of a 16-byte table that each lane's low four bits name; zero where its top bit is set.
inline Bytes look_up(uint64_t low, uint64_t high, Bytes x) {
  return Bytes(_mm256_shuffle_epi8(_mm256_set_epi64x(high, low, high, low), __m256i(x)));
}

inline Bytes popcount(Bytes x) {
  auto of_nibble = [](Bytes x) { return look_up(0x0302020102010100, 0x0403030203020201, x & 15); };
  return of_nibble(x) + of_nibble(Bytes(Shorts(x) >> 4));
}

struct OneHot {
  static constexpr uint64_t BITS = 0x8040201008040201;
  explicit OneHot(Bytes x) : group(x & 0xf0), bit{look_up(BITS, 0, x), look_up(0, BITS, x)} {}
  Bytes plane(int k) const { return Bytes(group == splat(k / 2 * 16)) & bit[k % 2]; }
  Bytes group, bit[2];
};

#elif defined(__wasm_simd128__)

inline Bytes popcount(Bytes x) { return Bytes(wasm_i8x16_popcnt(v128_t(x))); }

struct OneHot {
  explicit OneHot(Bytes x)
      : group(x & 0xf8),
        bit(wasm_i8x16_swizzle(wasm_u64x2_const(0x8040201008040201, 0), v128_t(x & 7))) {}
  Bytes plane(int k) const { return Bytes(group == splat(8 * k)) & Bytes(bit); }
  Bytes group;
  v128_t bit;
};

#elif defined(__aarch64__)

inline Bytes popcount(Bytes x) { return Bytes(vcntq_u8(uint8x16_t(x))); }

// A shift by less than 0 or more than 7 leaves nothing of a 1.
struct OneHot {
  explicit OneHot(Bytes x) : x(x) {}
  Bytes plane(int k) const { return Bytes(vshlq_u8(vdupq_n_u8(1), int8x16_t(x - splat(8 * k)))); }
  Bytes x;
};

#else

inline Bytes popcount(Bytes x) {
  x -= (x >> 1) & 0x55;
  x = (x & 0x33) + ((x >> 2) & 0x33);
  return (x + (x >> 4)) & 0x0f;
}

struct OneHot {
  explicit OneHot(Bytes x) : group(x & 0xf8), bit((x & 1) + 1) {
    bit = (x & 2) == 0 ? bit : Bytes(Shorts(bit) << 2);
    bit = (x & 4) == 0 ? bit : Bytes(Shorts(bit) << 4);
  }
  Bytes plane(int k) const { return Bytes(group == splat(8 * k)) & bit; }
  Bytes group, bit;
};

#endif

#endif

}  // namespace
}  // namespace wordbits
