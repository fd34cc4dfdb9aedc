// Runs the kernels on numbers from the input, for a processor that Python cannot be run on here.
#include <algorithm>
#include <iostream>
#include <numeric>

#include "../../native/clashes.hpp"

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

// How many of the words clash with a near neighbour, under each of them as a guess.
void print_near_clashes(const std::vector<Letter>& letters, int length, const Answers& answers) {
  Problem problem{&KERNELS, letters, length};
  problem.weights = {1};
  problem.prepare();
  std::vector<Word> words(problem.lexicon_size());
  std::iota(words.begin(), words.end(), 0);
  if (words.size() > Clashes::MOST_WORDS || problem.alphabet > Clashes::MOST_LETTERS) return;
  std::vector<uint64_t> holders(fact_count(problem) * CHUNK);
  for (Word word : words)
    for_each_fact(problem.spell(word), length,
                  [&](Fact fact) { holders[fact * CHUNK] |= uint64_t{1} << word; });
  Clashes clashes;
  clashes.pair_up(problem, words, answers, CHUNK);
  Spare spare{{~uint64_t{0}}};
  KERNELS.count_clashes(holders.data(), clashes.pairs(), words.size(), spare);
  for (Word guess : words) {
    size_t unused = 0;
    for (int p = 0; p < spare.planes; p++) unused |= (spare.digits[p][0] >> guess & 1) << p;
    std::cout << words.size() - unused << ' ';
  }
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
    print_near_clashes(letters, length, answers);
  }
}
