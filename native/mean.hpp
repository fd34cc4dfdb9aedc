// Branch and bound for the lowest mean. Each cost is exact if it is below beta, and otherwise a
// lower bound of at least beta. docs/search.md says why each bound is sound.
#pragma once

#include "guarantee.hpp"

namespace wordbits {

class Mean {
 public:
  // Runs a job on each of so many threads, and gives it a search of its own.
  using Team = std::function<void(Effort, const std::function<void(Mean&)>&)>;

  Mean(Walker& walker, Guarantee& guarantee, Team team);

  // Short of EXACT, `until` asks only for a quick lower bound.
  Cost cost(Opening opening, Cost beta, Stage until);

  // The same, for any parts and what was `spent` to reach them. It reorders and drops parts.
  Cost add_parts(std::vector<Part>& parts, Cost spent, Cost beta, Stage until);

  // Goes on from an opening whose cost is below LOST. A `canonical` tree has the shortest worst
  // case of those with that cost, and depends on nothing but the problem.
  void follow(Opening opening, bool canonical, Lines& lines);

  // Any subset of the problem's words. With one or two of them, it names no guess.
  Knowledge solve_afresh(const Node& node, Cost beta);

 private:
  Knowledge trivial(const Node& node) const;
  Cost evaluate(Frame& frame, Guess guess, Cost beta);
  Cost raise_parts(std::vector<Part>& parts, Cost total, Cost beta, Stage until);
  bool can_be_won(const std::vector<Part>& parts);
  Knowledge solve(const Part& part, Cost beta, Stage until);
  Knowledge try_candidates(const Node& node);
  Knowledge branch(const Node& node, Knowledge scanned, Cost beta);
  Knowledge try_in_parallel(const Frame& frame, Cost least, Knowledge best);
  Guess first_of_the_best(const Node& node, Knowledge best);

  Walker& walker_;
  Guarantee& guarantee_;
  Team team_;
  const Problem& problem_;
  const Prices prices_;
  Table& table_;
  std::vector<uint64_t> stamps_;  // by pattern: the last guess that met it
  uint64_t stamp_ = 0;
  std::vector<Contender> lowest_;
  Answers answers_;
};

}  // namespace wordbits
