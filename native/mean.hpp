// Branch and bound for the lowest mean. Each cost is exact if it is below beta, and otherwise a
// lower bound of at least beta. docs/search-method.md says why each bound is sound.
#pragma once

#include "guarantee.hpp"

namespace wordbits {

class Mean {
 public:
  // Runs a job on each of the effort's threads, with a search of its own. Their work counts as
  // ours.
  using Team = std::function<void(const std::function<void(Mean&)>&)>;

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
  struct Sum;
  struct Trial;

  Knowledge trivial(const Node& node) const;
  Cost evaluate(Frame& frame, Guess guess, Cost beta);
  bool is_lost_for_crowding(const std::vector<Part>& parts);
  bool recall(std::span<Part> parts, Sum& sum);
  void raise_parts(std::vector<Part>& parts, Sum& sum, Stage until);
  bool raise_each(std::span<Part> parts, Sum& sum, Stage stage);
  void raise_by_shares(std::span<Part> parts, Sum& sum);
  std::optional<Knowledge> try_to_raise(const Part& part, Cost rise, uint64_t patience);
  Knowledge solve(const Part& part, Cost beta, Stage until);
  Knowledge try_candidates(const Node& node);
  Knowledge branch(const Node& node, Knowledge scanned, Cost beta);
  void try_the_rest(Frame& frame, std::span<const Contender> rest, Trial& trial);
  void drop_dominated(Frame& frame);
  bool needs_own_view(const Node& node, std::span<const Contender> rest, Cost mark) const;
  bool try_each(Frame& frame, std::span<const Contender> contenders, Trial& trial);
  void try_in_parallel(const Node& node, std::span<const Contender> contenders, Trial& trial);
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
  std::vector<Part> small_;
  Answers answers_;
};

}  // namespace wordbits
