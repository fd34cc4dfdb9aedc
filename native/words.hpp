// Words as the kernels take them.
#pragma once

#include <vector>

#include "kernels.hpp"

namespace wordbits {

// A borrowed array of words, one a row.
struct Words {
  const Letter* letters;
  size_t count;
  int length;

  const Letter* operator[](size_t word) const { return letters + word * length; }
};

inline size_t pattern_count(int length) { return length ? 3 * pattern_count(length - 1) : 1; }

// Adds each word's amount to its pattern's sum, which starts at zero, and notes in `before` what
// the sum was until then. Lists the first word of each part, and returns their number. In one loop,
// each store's address would wait for the last load, which takes three times as long.
template <class Amount>
size_t tally(const Pattern* row, size_t count, Amount amount, uint32_t* __restrict sums,
             uint32_t* __restrict before, uint32_t* __restrict firsts) {
  for (size_t i = 0; i < count; i++) sums[row[i]] = (before[i] = sums[row[i]]) + amount(i);
  size_t parts = 0;
  for (size_t i = 0; i < count; i++) firsts[parts] = i, parts += !before[i];
  return parts;
}

// Some answers laid out for pattern_row, with room for the row.
class Answers {
 public:
  // spelling(i) gives the letters of the i-th answer.
  template <class Spelling>
  void assign(size_t count, int length, Spelling spelling) {
    size_t stride = (count + PADDING - 1) / PADDING * PADDING;
    if (storage_.size() < stride * (length + 1)) storage_.resize(stride * (length + 1));
    Letter* letters = storage_.data();
    for (size_t word = 0; word < count; word++) {
      const Letter* spelt = spelling(word);
      for (int i = 0; i < length; i++) letters[i * stride + word] = spelt[i];
    }
    columns_ = {letters, stride, count, length};
  }

  void assign(Words words) {
    assign(words.count, words.length, [&](size_t word) { return words[word]; });
  }

  // Valid until the next call.
  const Pattern* patterns(const Kernels& kernels, const Letter* guess) {
    Pattern* row = storage_.data() + columns_.stride * columns_.length;
    kernels.pattern_row(guess, columns_, row);
    return row;
  }

 private:
  std::vector<uint16_t> storage_;
  Columns columns_{};
};

}  // namespace wordbits
