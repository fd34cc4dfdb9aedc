// Writes the steps of a certificate, as docs/certificates.md defines them. It uses only the
// checker's rules, and asks the search which claims are true. The twin is reference_certifier.py.
#pragma once

#include <string>
#include <unordered_map>

#include "mean.hpp"

namespace wordbits {

// For one thread at a time. The problem never loses, restricts no guess, and is not strict.
class Certifier {
 public:
  explicit Certifier(Shared& shared);

  // The steps which, after all the earlier ones, show that the opening costs at least `bound`.
  // Nothing if it was stopped, and then no later steps are valid.
  std::optional<std::string> steps(Opening opening, Cost bound, const KeepGoing& keep_going);

  const Problem& problem() const { return shared_.problem; }

 private:
  enum Step { GUESS, ENTER, KEEP, CLAIM, MEASURE, STEP_KINDS };

  void prove(const Node& node, Cost bound);
  void refute(const std::vector<Part>& parts, Opening guesses, Cost spent, Cost bound);
  Cost plan_by_scans(std::vector<Part>& plan, Cost short_by);
  void plan_by_search(std::vector<Part>& plan, Cost short_by);
  Trap prove_one_lost(const std::vector<Part>& parts, Opening guesses);
  void prove_lost(const Node& node);

  Cost claimed(const Part& part) const;
  bool holds_a_trap(const Node& node);
  Node with_every_guess(Node node) const;
  void enter(const Part& part, Opening guesses);
  void leave(Opening guesses);
  void write(Step step, uint64_t value) { write(STEP_KINDS * value + step); }
  void write(uint64_t number);

  Shared& shared_;
  Walker walker_{shared_};
  Guarantee guarantee_{walker_};
  Mean mean_{walker_, guarantee_, {}};
  std::optional<View> own_view_;  // if the search's view leaves out dominated guesses
  std::unordered_map<Key, Cost, Key::Hash> claims_, floors_;
  Traps traps_;                                // those that have been claimed
  std::vector<std::optional<Guess>> guesses_;  // by depth: the one that the checker has in hand
  std::vector<Contender> lowest_;
  std::vector<uint8_t> present_;
  std::string out_;
};

}  // namespace wordbits
