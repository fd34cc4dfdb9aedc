// What a search is asked, and the arithmetic of its one cost.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "words.hpp"

namespace wordbits {

using Guess = uint32_t;                 // an index into the lexicon
using Word = uint32_t;                  // an index into the problem's candidates
using Cost = int64_t;                   // guesses and penalties, each times its word's weight
using WordSet = std::span<const Word>;  // ascending, so the heaviest comes first

constexpr Cost LOST = Cost{1} << 56;  // the cost of a lost game in a proof; above any real cost

struct Problem {
  const Kernels* kernels;
  std::vector<Letter> letters;  // the lexicon, one word after another
  int length;
  std::vector<Guess> pool;        // what may be guessed now; includes the candidates
  std::vector<Guess> candidates;  // heaviest first
  std::vector<Weight> weights;    // one for each candidate, none zero
  int left;                       // guesses until the game is lost; at least 1
  bool hard;
  std::vector<bool> restricted;  // by guess: it may be played only while it is a candidate
  Cost penalty;                  // for each unit of weight that is lost; LOST in a proof

  // Derived from the above, by prepare().
  size_t alphabet = 0;
  bool alike = false;  // every weight is 1
  bool any_restricted = false;

  void prepare() {
    alphabet = *std::max_element(letters.begin(), letters.end()) + size_t{1};
    alike = weights.front() == 1;
    any_restricted = std::ranges::count(restricted, true);
  }

  size_t lexicon_size() const { return letters.size() / length; }
  const Letter* spell(Guess guess) const { return &letters[size_t(guess) * length]; }

  void lay_out(WordSet words, Answers& answers) const {
    answers.assign(words.size(), length, [&](size_t i) { return spell(candidates[words[i]]); });
  }

  Cost forfeit(Weight lost) const { return !lost ? 0 : penalty == LOST ? LOST : penalty * lost; }

  // No guess can cost less than this, given its reach and its own weight as a candidate: it wins
  // `own` now, at most the rest of its reach with the next guess, and all else later still.
  Cost floor(Weight total, int guesses_left, Weight reach, Weight own) const {
    Weight lost = guesses_left == 1 ? total - own : guesses_left == 2 ? total - reach : 0;
    return std::min(LOST, 3 * Cost{total} - reach - own + forfeit(lost));
  }

  // The least reach whose floor is below `cut`; more than `total` if there is none.
  Weight reach_needed(Weight total, int guesses_left, Weight own, Cost cut) const {
    Cost room = cut - floor(total, guesses_left, total, own);
    if (room <= 0) return total + 1;
    Cost may_clash = guesses_left == 2 ? (room - 1) / (1 + penalty) : room - 1;
    return Weight(total - std::min<Cost>(may_clash, total));
  }
};

}  // namespace wordbits
