// Kernels::nearest and Kernels::count_clashes, one guess a bit. For kernels.cpp only.
#pragma once

#include "kernels.hpp"
#include "lanes.hpp"

namespace wordbits {
namespace {

inline Shorts bits_set(Shorts a, Shorts b) {
  const Shorts halves = Shorts(popcount(Bytes(a)) + popcount(Bytes(b)));
  return (halves + (halves >> 8)) & 255;
}

// Each lane holds one word, and keeps its best so far in order, as distance * 256 + index.
template <int KEPT, int LENGTH>
void keep_nearest(const Columns& words, const uint16_t* sketches, uint16_t* nearest) {
  const int length = LENGTH ? LENGTH : words.length;
  const size_t stride = words.stride;
  Shorts lane{};
  for (int i = 0; i < SHORT_LANES; i++) lane[i] = i;
  for (size_t first = 0; first < words.count; first += SHORT_LANES) {
    auto load = [&](const uint16_t* row) { return *(const Shorts*)(row + first); };
    Shorts best[KEPT];
    for (int k = 0; k < KEPT; k++) best[k] = ~Shorts{};
    for (uint16_t other = 0; other + 1u < words.count && other + 1u < first + SHORT_LANES;
         other++) {
      Shorts distance = bits_set(load(sketches) ^ sketches[other],
                                 load(sketches + stride) ^ sketches[stride + other]);
      distance += uint16_t(length);
      for (int i = 0; i < length; i++)
        distance += Shorts(load(words.letters + i * stride) == words.letters[i * stride + other]);
      Shorts next = distance << 8 | other | Shorts(lane + uint16_t(first) <= other);
      for (int k = 0; k < KEPT; k++) {
        const Shorts nearer = least(best[k], next);
        next ^= best[k] ^ nearer, best[k] = nearer;
      }
    }
    for (int k = 0; k < KEPT; k++) *(Shorts*)(nearest + k * stride + first) = best[k];
  }
}

template <int LENGTH>
void nearest_of_length(const Columns& words, const uint16_t* sketches, int kept, uint16_t* out) {
  (kept <= 3 ? keep_nearest<3, LENGTH> : keep_nearest<MOST_NEIGHBOURS, LENGTH>)(words, sketches,
                                                                                out);
}

void nearest(const Columns& words, const uint16_t* sketches, int kept, uint16_t* out) {
  (words.length == 5 ? nearest_of_length<5> : nearest_of_length<0>)(words, sketches, kept, out);
}

// A bit for each guess of a chunk.
struct Bits {
  static constexpr int VECTORS = CHUNK * 8 / VECTOR_BYTES;
  Bytes part[VECTORS];

  template <class Make>
  static Bits of(Make make) {
    Bits bits;
#pragma GCC unroll 8
    for (int v = 0; v < VECTORS; v++) bits.part[v] = make(v);
    return bits;
  }
  static Bits all(bool bit) {
    return of([=](int) { return splat(-bit); });
  }
  static Bits at(const uint64_t* blocks) {
    return of([=](int v) { return ((const Bytes*)blocks)[v]; });
  }
  void store(uint64_t* blocks) const {
    for (int v = 0; v < VECTORS; v++) ((Bytes*)blocks)[v] = part[v];
  }
  bool any() const {
    Bytes some{};
    for (int v = 0; v < VECTORS; v++) some |= part[v];
    return at_most(some, Bytes{}) != ALL_LANES;
  }
  Bits operator|(const Bits& other) const {
    return of([&](int v) { return part[v] | other.part[v]; });
  }
  Bits operator&(const Bits& other) const {
    return of([&](int v) { return part[v] & other.part[v]; });
  }
  Bits operator^(const Bits& other) const {
    return of([&](int v) { return part[v] ^ other.part[v]; });
  }
  Bits operator~() const {
    return of([&](int v) { return ~part[v]; });
  }
};

// Each guess has a binary counter, with one plane for each digit. It counts down from what is
// allowed, and a borrow from the top plane strikes the guess out.
template <int PLANES>
bool count_down(const uint64_t* holders, const Pairs& pairs, uint32_t allowed, Spare& out) {
  Bits spare[PLANES], alive = Bits::at(out.alive);
  for (int p = 0; p < PLANES; p++) spare[p] = Bits::all(allowed >> p & 1);
  const Difference* next = pairs.differences;
  for (uint32_t word = 0; word < pairs.words; word++) {
    Bits apart = Bits::all(true);  // from all its neighbours
    for (const Difference* end = pairs.differences + pairs.ends[word]; next != end; next++) {
      auto holding = [&](int first) {
        return Bits::at(holders + next->facts[first]) | Bits::at(holders + next->facts[first + 1]);
      };
      Bits tells = holding(0) | holding(2);
      if (next->count > 4) tells = tells | holding(4) | Bits::at(holders + next->facts[6]);
      if (next->count > 7) tells = tells | holding(7) | holding(9);
      apart = apart & tells;
    }
    Bits borrow = ~apart;
#pragma GCC unroll 8
    for (Bits& plane : spare) plane = plane ^ borrow, borrow = borrow & plane;
    alive = alive & ~borrow;
    if (word >= allowed && word % 2 && !alive.any()) return false;
  }
  alive.store(out.alive);
  out.planes = PLANES;
  for (int p = 0; p < PLANES; p++) spare[p].store(out.digits[p]);
  return alive.any();
}

bool count_clashes(const uint64_t* holders, const Pairs& pairs, uint32_t allowed, Spare& spare) {
  return (allowed < 2    ? count_down<1>
          : allowed < 8  ? count_down<3>
          : allowed < 16 ? count_down<4>
                         : count_down<6>)(holders, pairs, allowed, spare);
}

}  // namespace
}  // namespace wordbits
