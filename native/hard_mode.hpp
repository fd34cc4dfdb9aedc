// Hard mode as a set of facts that every later guess must have.
#pragma once

#include <array>

#include "problem.hpp"

namespace wordbits {

// Either "this letter stands at this index" or "this letter appears more than this many times".
using Fact = uint32_t;

inline size_t fact_count(const Problem& problem) { return 2 * problem.alphabet * problem.length; }

// Calls visit(fact) for what a clue shows. A word's own facts are those of its winning clue.
template <class Visit>
void for_each_fact(const Letter* guess, Pattern pattern, int length, Visit visit) {
  Letter shown[MAX_LENGTH];
  int shown_count = 0;
  for (int i = length - 1; i >= 0; i--, pattern /= 3) {
    if (pattern % 3 == 0) continue;
    Fact first = 2 * length * guess[i];
    if (pattern % 3 == 2) visit(first + i);
    visit(first + length + std::count(shown, shown + shown_count, guess[i]));
    shown[shown_count++] = guess[i];
  }
}

// The clues of one line all fit some word, so together they demand no more than its facts.
class Demands {
 public:
  void add(const Letter* guess, Pattern pattern, int length) {
    for_each_fact(guess, pattern, length, [&](Fact fact) {
      if (std::find(begin(), end(), fact) == end()) facts_[count_++] = fact;
    });
  }

  const Fact* begin() const { return facts_.data(); }
  const Fact* end() const { return begin() + count_; }

 private:
  std::array<Fact, 2 * MAX_LENGTH> facts_;
  uint32_t count_ = 0;
};

}  // namespace wordbits
