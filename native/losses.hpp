// The two goals that count no guesses: the least weight lost, and the shortest worst case.
#pragma once

#include "guarantee.hpp"
#include "thinner.hpp"

namespace wordbits {

// Each cost is exact if it is below beta, and otherwise a lower bound of at least beta. Under a
// width, a cost below beta is that of a real strategy, and nothing is a bound.
class Losses {
 public:
  Losses(Walker& walker, Guarantee& guarantee) : walker_(walker), guarantee_(guarantee) {}

  Cost lost_weight(Opening opening, Cost beta);
  Cost worst_case(Opening opening, Cost beta);

  // Goes on from an opening that lost_weight() or worst_case() has priced.
  void follow(Opening opening, Lines& lines);

 private:
  Cost add_parts(const std::vector<Part>& parts, Cost beta, Frame* whole);
  bool holds_a_costly_trap(const Node& node, Cost loss);
  bool subset_loses(const Node& node, Cost loss, Frame* whole);
  void keep_trap(const Node& node, Cost loss, Frame* whole);
  Knowledge solve(const Node& node, Cost beta);
  Knowledge branch(const Node& node, Cost least, Cost beta);
  Guess choose(Node& node, int played, int limit);

  Walker& walker_;
  Guarantee& guarantee_;
  std::vector<Contender> found_;
  std::vector<uint8_t> present_;
  Thinner thinner_{walker_.problem};
};

}  // namespace wordbits
