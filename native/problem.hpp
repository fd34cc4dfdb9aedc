// What a search is asked, and the arithmetic of its floors.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "words.hpp"

namespace wordbits {

using Guess = uint32_t;                  // an index into the lexicon
using Word = uint32_t;                   // an index into the problem's candidates
using Cost = int64_t;                    // guesses and penalties, each times its word's weight
using WordSet = std::span<const Word>;   // ascending, so the heaviest comes first
using Opening = std::span<const Guess>;  // each is played unless the game is already won
using Lines = std::vector<std::vector<Guess>>;  // the guesses for each candidate

constexpr Cost LOST = Cost{1} << 56;  // the cost of a lost game in a proof; above any real cost
// In place of a penalty: a lost game stops at the limit, and counts as one guess more than that.
constexpr Cost STOP = -1;

enum class Mode { NORMAL, HARD, STRICT };

// What a strategy costs.
enum class Goal {
  MEAN,    // the sum of weight * (guesses + the penalty if the game is lost)
  WORST,   // the most guesses that any word takes
  LOSSES,  // the weight that is not won in time
};

// A cost of `turn` for each guess and `penalty` for a loss, both for each unit of weight.
struct Prices {
  Cost turn, penalty;

  Cost forfeit(Weight lost) const {
    return !lost || penalty == STOP ? 0 : penalty == LOST ? LOST : penalty * lost;
  }
  bool is_last_guess(int left) const { return left == 1 && penalty == STOP; }

  // No guess can cost less than this, given its reach and its own weight as a candidate: it wins
  // `own` now, at most the rest of its reach with the next guess, and all else later still.
  Cost floor(Weight total, int left, Weight reach, Weight own) const {
    if (is_last_guess(left)) return 2 * Cost{total} - own;
    Weight lost = left == 1 ? total - own : left == 2 ? total - reach : 0;
    return std::min(LOST, turn * (3 * Cost{total} - reach - own) + forfeit(lost));
  }

  // The least reach whose floor is below `cut`; more than `total` if there is none.
  Weight reach_needed(Weight total, int left, Weight own, Cost cut) const {
    Cost room = cut - floor(total, left, total, own);
    if (room <= 0) return total + 1;
    if (is_last_guess(left)) return 0;
    Cost may_clash = left == 2 ? (room - 1) / (turn + forfeit(1)) : room - 1;
    return Weight(total - std::min<Cost>(may_clash, total));
  }
};

constexpr Prices TURNS_ONLY{1, 0}, NEVER_LOSE{1, LOST};

struct Problem {
  const Kernels* kernels;
  std::vector<Letter> letters;  // the lexicon, one word after another
  int length;
  std::vector<Guess> pool;        // what may be guessed now; includes the candidates
  std::vector<Guess> candidates;  // heaviest first
  std::vector<Weight> weights;    // one for each candidate, none zero
  int left;                       // guesses until the game is lost; at least 1
  int overtime;                   // by LOSSES: the guesses that the rules still allow after those
  Mode mode;
  Goal goal;
  std::vector<bool> restricted;  // by guess: it may be played only while it is a candidate
  int longest_odds;              // and only within these odds of the heaviest; 0 for any
  Cost penalty;                  // for each unit of weight that is lost; LOST in a proof; or STOP

  // Derived from the above, by prepare().
  size_t alphabet = 0;
  bool alike = false;  // every weight is 1
  bool any_restricted = false;

  void prepare() {
    alphabet = *std::max_element(letters.begin(), letters.end()) + size_t{1};
    alike = weights.front() == 1;
    any_restricted = std::ranges::count(restricted, true);
  }

  bool binding() const { return mode != Mode::NORMAL; }
  Prices prices() const { return {1, penalty}; }
  Code win() const { return code_count(length) - 1; }
  size_t lexicon_size() const { return letters.size() / length; }
  const Letter* spell(Guess guess) const { return &letters[size_t(guess) * length]; }

  // Whether one of these words is likely enough to be played, though it is restricted.
  bool is_likely_enough(Word word, WordSet words) const {
    return !longest_odds || Cost{weights[word]} * longest_odds >= weights[words[0]];
  }

  void lay_out(WordSet words, Answers& answers) const {
    answers.assign(words.size(), length, [&](size_t i) { return spell(candidates[words[i]]); });
  }

  Weight weight_of(WordSet words) const {
    Weight weight = alike ? words.size() : 0;
    if (!alike)
      for (Word word : words) weight += weights[word];
    return weight;
  }
};

}  // namespace wordbits
