// Asks only whether every word can be won in time.
//
// When a guess fails, the part that failed is cut down to a small trap. Every guess that leaves the
// trap whole fails too, here and in any other position that holds it, so few are ever tried.
#pragma once

#include "walker.hpp"

namespace wordbits {

// Only a narrow search is ever unsure.
enum class Verdict { WON, LOST, UNSURE };

class Guarantee {
 public:
  explicit Guarantee(Walker& walker) : walker_(walker), shared_(walker.shared) {}

  Verdict decide(Node node);

  // Whether all the parts are won. Remembers why not.
  Verdict decide_all(const std::vector<Part>& parts) { return decide_all(parts, nullptr); }

  // The first guess that wins, in an order that depends on nothing but the position.
  std::optional<Guess> winning_guess(const Node& node);

  // Whether a known trap or one of the node's families shows it to be lost. Far quicker than
  // decide() on a large node.
  bool is_plainly_lost(const Node& node);

  // Drops words from a lost node, in ever smaller batches, for as long as it stays lost.
  Trap trap_of(const Node& node);

 private:
  Verdict search(Frame& frame, std::optional<Guess>& winner);
  Verdict decide_all(const std::vector<Part>& parts, Frame* whole);
  bool is_separable(const Node& node);
  bool holds_a_trap(const Node& node);
  std::vector<Word> lost_family(const Node& node);
  bool is_lost_subset(const Node& node, WordSet words);

  Walker& walker_;
  Shared& shared_;
  std::vector<Contender> found_;
  std::vector<uint32_t> counts_;
  std::vector<uint8_t> present_;
};

}  // namespace wordbits
