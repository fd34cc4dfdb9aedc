// A quick ceiling on the reach of every guess, where all words weigh the same.
//
// A word clashes if it gets the same pattern as an earlier word, and the reach is the number that
// do not. Two words get the same pattern exactly if the guess has no fact that just one of them
// has. Most clashes are between words that are spelt alike, so each word is tested only against
// its nearest few. That misses some clashes and invents none. The twin is near_clashes() in
// engine/reference.py.
#pragma once

#include "hard_mode.hpp"

namespace wordbits {

// For one thread, and one set of words at a time.
class Clashes {
 public:
  static constexpr size_t MOST_WORDS = PADDING - 1, MOST_LETTERS = 64;

  static bool suit(const Problem& problem) {
    return problem.alike && problem.alphabet <= MOST_LETTERS;
  }

  // `answers` has the words laid out. Each fact has `stride` blocks of holders.
  void pair_up(const Problem& problem, WordSet words, const Answers& answers, size_t stride);

  Pairs pairs() const { return {differences_, ends_, words_}; }
  size_t pair_count() const { return words_ ? ends_[words_ - 1] : 0; }

 private:
  struct Spelling {
    uint8_t copies[MOST_LETTERS];  // by letter
    Letter letters[MAX_LENGTH];
    uint8_t earlier[MAX_LENGTH];  // by tile: the copies of its letter before it
    uint32_t placed[MAX_LENGTH], counted[MAX_LENGTH];  // by tile: where its facts' holders start
  };

  template <int LENGTH>
  void list_differences(int length, size_t count, size_t neighbours, const uint16_t* nearest);

  Spelling spellings_[MOST_WORDS];
  Difference differences_[MOST_WORDS * MOST_NEIGHBOURS];
  uint32_t ends_[MOST_WORDS], words_ = 0;
};

}  // namespace wordbits
