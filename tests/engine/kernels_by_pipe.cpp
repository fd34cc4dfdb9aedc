// Runs the kernels on numbers from the input, for a processor that Python cannot be run on here.
#include <algorithm>
#include <iostream>

#include "../../native/words.hpp"

using namespace wordbits;
namespace wordbits {
extern const Kernels KERNELS;
}

template <class T>
std::vector<T> take(size_t count) {
  std::vector<T> values;
  for (long value; values.size() < count && std::cin >> value;) values.push_back(value);
  return values;
}

// Each case is: a count and a length; the words; their weights; BLOCK labels for each; a need.
int main() {
  for (uint32_t count, length; std::cin >> count >> length; std::cout << '\n') {
    const auto letters = take<Letter>(count * length);
    const auto weights = take<Weight>(count);
    const auto labels = take<Label>(count * BLOCK);
    const Weight need = take<Weight>(1)[0];
    Answers answers;
    answers.assign({letters.data(), count, int(length)});
    for (size_t guess = 0; guess < count; guess++) {
      const Pattern* row = answers.patterns(KERNELS, &letters[guess * length]);
      for (size_t i = 0; i < count; i++) std::cout << row[i] << ' ';
    }
    std::vector<uint32_t> offsets;
    Weight total = 0, reach[BLOCK];
    for (size_t i = 0; i < count; i++) offsets.push_back(i * BLOCK), total += weights[i];
    const Rows rows{offsets.data(), total == count ? nullptr : weights.data(), count, total};
    const Block block{labels.data(), 0, *std::max_element(labels.begin(), labels.end()) + 1};
    const uint64_t lanes = KERNELS.reach(block, rows, ~uint64_t{0}, need, reach);
    for (size_t lane = 0; lane < BLOCK; lane++)
      std::cout << (lanes >> lane & 1 ? reach[lane] : 0) << ' ';
  }
}
