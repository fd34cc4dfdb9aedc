// Branch and bound over strategies. The twin is engine/reference_search.py, and docs/search.md
// says why each bound is sound.
#pragma once

#include <atomic>
#include <functional>
#include <optional>

#include "table.hpp"
#include "view.hpp"

namespace wordbits {

// Asked now and then, on each thread that searches. False gives up; an exception passes through.
using KeepGoing = std::function<bool()>;

struct Effort {
  size_t width;   // the guesses tried in each later position; 0 for all of them
  uint64_t work;  // give up beyond this; a unit is roughly a nanosecond, and the same everywhere
  int threads;
  const KeepGoing* keep_going = nullptr;
};

// Any number of threads may call these methods at once.
class Search {
 public:
  Search(Problem problem, size_t table_bytes, int threads);
  ~Search();

  // The guesses that no other dominates, lowest floor first.
  std::vector<Contender> contenders();

  // The cost of opening with this guess if that is below `beta`, or else some value of at least
  // `beta`. With a width, it is the cost of a real strategy that may not be the best one.
  // Nothing, if the work ran out or it was told to give up; only finished results are remembered.
  std::optional<Cost> cost(Guess guess, Cost beta, Effort effort);

  // A sound lower bound on cost(), from what is known and one scan of each part.
  Cost floor(Guess guess);

  // The strategy behind cost(): the guesses for each candidate; all empty if the cost is LOST.
  std::vector<std::vector<Guess>> lines(Guess guess, size_t width);

  uint64_t nodes() const { return nodes_; }
  uint64_t work() const { return work_; }
  size_t lexicon_size() const { return problem_.lexicon_size(); }

 private:
  class Worker;
  class BorrowedWorker;

  Problem problem_;
  std::vector<Word> words_;
  std::vector<Key> word_keys_;
  View view_;
  Demands no_demands_;
  Node root_;
  Table table_;
  std::atomic<uint64_t> nodes_ = 0, work_ = 0;
  std::mutex lending_;
  std::vector<std::unique_ptr<Worker>> idle_;
};

}  // namespace wordbits
