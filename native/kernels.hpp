// The vector kernels. kernels.cpp is compiled once for each instruction set.
#pragma once

#include <cstddef>
#include <cstdint>

namespace wordbits {

using Letter = uint16_t;   // an index into the lexicon's alphabet
using Pattern = uint16_t;  // base 3, first letter most significant; 3^10 fits

constexpr int MAX_LENGTH = 10;
constexpr size_t PADDING = 32;  // the most letters or patterns that one vector holds

// Words stored by position: letter i of word j is letters[i * stride + j].
struct Columns {
  const Letter* letters;
  size_t stride;  // the number of words, rounded up to a multiple of PADDING
  size_t count;
  int length;
};

struct Kernels {
  // The pattern of one guess against each answer. `out` has room for answers.stride patterns.
  void (*pattern_row)(const Letter* guess, const Columns& answers, Pattern* out);
};

}  // namespace wordbits
