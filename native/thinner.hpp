// Picks a subset of some words that is likely to lose enough by itself, and that few guesses split.
// It changes how fast a search is, and never what it finds.
#pragma once

#include "view.hpp"

namespace wordbits {

// Learns from its results how many words it takes. For one thread.
class Thinner {
 public:
  explicit Thinner(const Problem& problem) : problem_(problem) {}

  // Drops the words with the rarest letters. Empty if the node has none to spare.
  std::vector<Word> thinned(const Node& node, Cost loss);

  // Whether the last subset of this node did lose enough.
  void learn(const Node& node, bool was_enough);

 private:
  double& scale_for(const Node& node) { return scales_[node.left > 3]; }

  const Problem& problem_;
  double scales_[2]{};  // for three guesses left, and for more; 0 until the first node
};

}  // namespace wordbits
