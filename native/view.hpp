// A compact table of how each useful guess splits one set of words. It finds the guesses with the
// lowest floors for that set, and for any subset of it.
#pragma once

#include <optional>

#include "ceilings.hpp"
#include "clashes.hpp"
#include "hard_mode.hpp"
#include "memory.hpp"
#include "problem.hpp"

namespace wordbits {

class View;

// A position in the search.
struct Node {
  WordSet words;
  Weight weight;
  int left;                // guesses until the game is lost; at least 1
  const Demands* demands;  // null in normal mode
  const View* view;        // of these words or more
};

struct Contender {
  Cost floor;
  Guess guess;
  uint32_t column;
};

using ColumnSet = std::vector<uint64_t>;  // by block, a bit for each column
constexpr size_t ALL = ~size_t{0};

inline bool any_in_chunk(const uint64_t* blocks) {
  uint64_t any = 0;
  for (size_t b = 0; b < CHUNK; b++) any |= blocks[b];
  return any;
}

// A scan finds the `most` legal guesses with the lowest floors below `cut`, lowest first.
struct Wanted {
  Prices prices;
  Cost cut;
  size_t most;
  Cost least = 0;  // the scan may end once it has enough floors that are no higher
  const ColumnSet* among = nullptr;  // in place of all the legal columns
};

// One thread's room to scan in, and the work that its scans have done.
struct Scanner {
  std::vector<uint32_t> offsets;
  std::vector<Weight> weights;
  std::vector<Weight> own;        // by column: the guess's weight as a candidate of the node
  std::vector<Weight> block_own;  // the most of those in each block
  ColumnSet allowed;
  Ceilings::InForce ceilings;
  Answers answers;            // the node's words, if a guess has needed them
  std::vector<uint32_t> met;  // by pattern
  Clashes clashes;
  uint64_t work = 0;
};

class View {
 public:
  enum Kept { UNDOMINATED, EVERY_GUESS };

  View(const Problem& problem, WordSet words, std::vector<Guess> guesses, int threads,
       Kept kept = UNDOMINATED);
  View(const View&) = delete;  // its ceilings point back to it

  // Equal floors keep the order of their columns.
  void scan(const Node& node, Wanted wanted, Scanner& scanner, std::vector<Contender>& found) const;

  // Adds each column's reach in these words, or a little more, to its sum.
  void add_reaches(WordSet words, Scanner& scanner, std::vector<Weight>& sums) const;

  // The columns that have a fact. A sub-view knows only if its own scans need to.
  const uint64_t* holders(Fact fact) const { return holders_.data() + fact * stride_; }

  void mark_legal(const Node& node, ColumnSet& allowed) const;
  size_t legal_count(const Node& node, Scanner& scanner) const;
  std::vector<Guess> legal_guesses(const Node& node, Scanner& scanner) const;

  // No guess has more reach than this in any subset.
  Weight reach() const { return blocks_.front().reach; }
  size_t size() const { return guesses_.size(); }
  // An estimate, which adds to work() the cost of a cold cache.
  static uint64_t work_to_make(size_t words, size_t guesses) { return guesses * (150 + 2 * words); }
  uint64_t work() const { return work_; }  // of making it
  Guess guess(size_t column) const { return guesses_[column]; }

 private:
  class Scan;

  struct Summary {
    Weight reach = 0;  // the most in the block; falls from block to block
    int label_count = 0;
    uint64_t overflowing = 0;  // the columns with too many parts to count in a byte
  };

  void index(WordSet words);
  void mark(Word word, ColumnSet& columns) const;
  Rows rows_of(WordSet words, Scanner& scanner) const;
  Block block(size_t index, size_t ahead) const;  // prefetches so many blocks ahead
  Level level(Weight reach) const;
  std::vector<Level> measure(WordSet words) const;

  const Problem& problem_;
  const bool is_sub_view_;
  uint64_t work_;
  size_t block_bytes_;
  size_t stride_;               // the blocks of a ColumnSet: a whole number of chunks
  std::vector<Guess> guesses_;  // by column, the greatest reach first
  std::vector<Summary> blocks_;
  ZeroedArray<Label> labels_;     // [block][row][column within the block]
  std::vector<uint32_t> row_;     // by word
  std::vector<uint32_t> column_;  // by word
  ColumnSet unrestricted_;
  ZeroedArray<uint64_t> holders_;  // [fact][block]
  std::optional<Ceilings> ceilings_;
};

}  // namespace wordbits
