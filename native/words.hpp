// Words as the kernels take them.
#pragma once

#include <algorithm>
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

inline Code code_count(int length) { return length ? 3 * code_count(length - 1) : 1; }

// The last one is the win.
inline size_t pattern_count(int length) { return std::min<size_t>(code_count(length), 1 << 16); }

// The colour of a guess's first tile, and the low bits of its code, give the whole code.
inline Code whole_code(const Letter* guess, const Columns& answers, size_t word, Pattern low) {
  const Letter* letters = answers.letters + word;
  bool is_elsewhere = false;
  for (int i = 1; i < answers.length; i++)
    is_elsewhere |= letters[i * answers.stride] == guess[0] && guess[i] != guess[0];
  const Code first = (letters[0] == guess[0] ? 2 : is_elsewhere) * code_count(LONGEST_CODED);
  return first + Pattern(low - first);
}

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

  const Columns& columns() const { return columns_; }

  // Valid until the next call.
  const Pattern* patterns(const Kernels& kernels, const Letter* guess) {
    Pattern* row = storage_.data() + columns_.stride * columns_.length;
    kernels.pattern_row(guess, columns_, row);
    if (columns_.length > LONGEST_CODED) name_patterns(guess, row);
    return row;
  }

  // The code behind one of the last row's patterns.
  Code code(Pattern pattern) const {
    return columns_.length > LONGEST_CODED ? codes_[pattern] : pattern;
  }

 private:
  // Numbers the codes as they come. There are fewer words than names.
  void name_patterns(const Letter* guess, Pattern* row) {
    names_.resize(code_count(MAX_LENGTH)), codes_.resize(pattern_count(MAX_LENGTH));
    size_t count = 0;
    for (size_t word = 0; word < columns_.count; word++) {
      const Code code = whole_code(guess, columns_, word, row[word]);
      Pattern& name = names_[code];
      if (code == names_.size() - 1)
        name = codes_.size() - 1;
      else if (name >= count || codes_[name] != code)
        codes_[name = count++] = code;
      row[word] = name;
    }
  }

  std::vector<Pattern> names_;  // by code
  std::vector<Code> codes_;     // by name
  std::vector<uint16_t> storage_;
  Columns columns_{};
};

}  // namespace wordbits
