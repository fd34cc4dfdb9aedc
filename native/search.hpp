// The exact search. The twin is engine/reference_search.py, and docs/search-method.md says why each
// bound is sound.
#pragma once

#include "walker.hpp"

namespace wordbits {

// Any number of threads may call these methods at once.
class Search {
 public:
  Search(Problem problem, size_t table_bytes, int threads);
  ~Search();

  // The guesses that no other dominates, each with the floor of playing it after `before`.
  // Whatever the goal, that is a floor on the mean's cost.
  std::vector<Contender> contenders(Opening before);

  // The cost of the opening if that is below `beta`, or else some value of at least `beta`. With a
  // width, it is the cost of a real strategy that may not be the best one.
  // Nothing, if the work ran out or it was told to give up; only finished results are remembered.
  std::optional<Cost> cost(Opening opening, Cost beta, Effort effort);

  // The fewest guesses that always suffice, whatever the goal, if that is below `beta`.
  std::optional<Cost> fewest_guesses(Cost beta, Effort effort);

  // A sound lower bound on cost(), from what is known and one scan of each part.
  Cost floor(Opening opening);

  // The strategy behind cost(): the guesses for each candidate; all empty if the cost is LOST.
  // At full width, a `canonical` one is the same whatever was searched before, and on however many
  // threads. Nothing, if it was told to give up.
  std::optional<Lines> lines(Opening opening, size_t width, bool canonical,
                             const KeepGoing* keep_going);

  // A strategy that needs no search: it always plays the lowest floor, whatever the limit.
  Lines greedy_lines(Opening opening);

  uint64_t nodes() const { return nodes_; }
  uint64_t work() const { return work_; }
  const Problem& problem() const { return shared_.problem; }
  Shared& shared() { return shared_; }

 private:
  struct Worker;
  class BorrowedWorker;

  Shared shared_;
  std::atomic<uint64_t> nodes_ = 0, work_ = 0;
  std::mutex lending_;
  std::vector<std::unique_ptr<Worker>> idle_;
};

}  // namespace wordbits
