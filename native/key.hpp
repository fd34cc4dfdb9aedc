// Names a position by 128 bits: the exclusive or of a key for each thing that is true of it.
#pragma once

#include <cstddef>
#include <cstdint>

namespace wordbits {

enum KeyKind : uint64_t { WORD, GUESSES_LEFT, DEMAND, WIDTH, WINNABLE };

struct Key {
  uint64_t high = 0, low = 0;

  static uint64_t mix(uint64_t x) {  // splitmix64
    x *= 0x9e3779b97f4a7c15;
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
    x = (x ^ x >> 27) * 0x94d049bb133111eb;
    return x ^ x >> 31;
  }

  // 128 well-mixed bits for each member of each kind of thing.
  static Key of(KeyKind kind, uint64_t member) {
    uint64_t seed = (kind << 40 | member) * 2;
    return {mix(seed + 1), mix(seed + 2)};
  }

  // Several sets are named by the sum of their scrambled keys, so that their borders count.
  Key scrambled() const { return {mix(high), mix(low)}; }
  Key operator+(Key other) const { return {high + other.high, low + other.low}; }

  struct Hash {
    size_t operator()(Key key) const { return key.low; }
  };

  Key operator^(Key other) const { return {high ^ other.high, low ^ other.low}; }
  bool operator==(const Key&) const = default;
};

}  // namespace wordbits
