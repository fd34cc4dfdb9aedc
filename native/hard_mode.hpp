// Hard and strict mode as facts that every later guess must have, or lack.
#pragma once

#include <array>

#include "key.hpp"
#include "problem.hpp"

namespace wordbits {

// Either "this letter stands at this index" or "this letter appears more than this many times".
using Fact = uint32_t;

inline size_t fact_count(const Problem& problem) { return 2 * problem.alphabet * problem.length; }

inline Fact presence_of(const Problem& problem, size_t letter) {
  return (2 * letter + 1) * problem.length;
}

// Calls visit(fact) for each of a word's own facts.
template <class Visit>
void for_each_fact(const Letter* word, int length, Visit visit) {
  for (int i = 0; i < length; i++) {
    int earlier = 0;
    for (int j = 0; j < i; j++) earlier += word[j] == word[i];
    const Fact first = 2 * length * word[i];
    visit(first + i), visit(first + length + earlier);
  }
}

// By fact: how many of the words have it.
inline std::vector<uint32_t> count_facts(const Problem& problem, WordSet words) {
  std::vector<uint32_t> counts(fact_count(problem));
  for (Word word : words)
    for_each_fact(problem.spell(problem.candidates[word]), problem.length,
                  [&](Fact fact) { counts[fact]++; });
  return counts;
}

// Calls visit(fact) for what a clue shows.
template <class Visit>
void for_each_fact(const Letter* guess, Code pattern, int length, Visit visit) {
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

// Calls visit(fact) for each fact of the guess that a clue shows the answer to lack.
template <class Visit>
void for_each_denial(const Letter* guess, Code pattern, int length, Visit visit) {
  int colours[MAX_LENGTH];
  for (int i = length - 1; i >= 0; i--, pattern /= 3) colours[i] = pattern % 3;
  for (int i = 0; i < length; i++) {
    const Fact first = 2 * length * guess[i];
    if (colours[i] != 2) visit(first + i);
    if (colours[i] != 0) continue;
    int shown = 0;
    for (int j = 0; j < length; j++) shown += guess[j] == guess[i] && colours[j];
    visit(first + length + shown);
  }
}

// That every later guess has a fact or, in strict mode, that it lacks one.
struct Demand {
  Fact fact : 31, lacking : 1;
  bool operator==(const Demand&) const = default;
};

// What the clues of one line demand: those of the last clue that are new, and a link to the rest.
class Demands {
 public:
  void assign(const Problem& problem, const Demands& earlier, Guess guess, Code pattern) {
    earlier_ = &earlier, key_ = earlier.key_, count_ = 0;
    auto add = [&](Demand demand) {
      if (contains(demand)) return;
      own_[count_++] = demand;
      key_ = key_ ^ Key::of(DEMAND, 2 * uint64_t{demand.fact} + demand.lacking);
    };
    const Letter* letters = problem.spell(guess);
    for_each_fact(letters, pattern, problem.length, [&](Fact fact) { add({fact, false}); });
    if (problem.mode == Mode::STRICT)
      for_each_denial(letters, pattern, problem.length, [&](Fact fact) { add({fact, true}); });
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (const Demands* link = this; link; link = link->earlier_)
      std::for_each_n(link->own_.begin(), link->count_, visit);
  }

  bool contains(Demand demand) const {
    bool found = false;
    for_each([&](Demand other) { found |= other == demand; });
    return found;
  }

  Key key() const { return key_; }

 private:
  const Demands* earlier_ = nullptr;
  Key key_;
  uint32_t count_ = 0;
  std::array<Demand, 2 * MAX_LENGTH> own_;  // a tile gives at most two
};

}  // namespace wordbits
