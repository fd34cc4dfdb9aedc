// Forced wins against an adversary that keeps the largest part. The twin is in search/adversary.py.
#pragma once

#include "walker.hpp"

namespace wordbits {

// For one thread at a time. The problem's weights are all 1, and it is in normal mode.
class AdversarySearch {
 public:
  static constexpr Word ANY = ~Word{0};

  // A game must end on the `target`, unless that is ANY.
  AdversarySearch(Problem problem, Word target, size_t table_bytes)
      : shared_(std::move(problem), table_bytes, 1),
        target_(target),
        sizes_(pattern_count(shared_.problem.length)) {}

  // The guesses of a win from these words, or an empty line if there is none within so many.
  // Nothing, if it was stopped.
  std::optional<std::vector<Guess>> win_within(WordSet words, int guesses, Effort effort);

  uint64_t work() const { return walker_.earlier_work; }
  const Problem& problem() const { return shared_.problem; }

 private:
  bool can_win(WordSet words, int guesses);
  size_t most_parts(const Node& node, size_t least);
  std::vector<Word> reply(Frame& frame, Guess guess, size_t place, uint32_t most);

  Shared shared_;
  Walker walker_{shared_};
  const Word target_;
  std::vector<uint32_t> sizes_;  // by pattern; all zero between calls
  std::vector<Guess> line_;      // of the win that was found, the last guess first
  std::vector<Contender> found_;
};

}  // namespace wordbits
