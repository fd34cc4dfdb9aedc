// A compact table of how each useful guess splits one set of words. It finds the guesses with the
// lowest floors for that set, and for any subset of it.
#pragma once

#include <optional>

#include "ceilings.hpp"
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
};

// One thread's room to scan in, and the work that its scans have done.
struct Scanner {
  std::vector<uint32_t> offsets;
  std::vector<Weight> weights;
  std::vector<Weight> own;        // by column: the guess's weight as a candidate of the node
  std::vector<Weight> block_own;  // the most of those in each block
  std::vector<uint64_t> allowed;  // by block: the legal columns
  std::vector<Level> ceilings;    // by column; may be empty
  Answers answers;                // the node's words, if a guess has needed them
  std::vector<uint8_t> met;       // by pattern; all zero between calls
  uint64_t work = 0;
};

class View {
 public:
  View(const Problem& problem, WordSet words, std::vector<Guess> guesses, int threads);
  View(const View&) = delete;  // its ceilings point back to it

  // The `most` legal guesses with the lowest floors below `cut`, lowest first. No floor is below
  // `least`, so the scan may end when it has enough that equal it.
  void scan(const Node& node, Cost least, Cost cut, size_t most, Scanner& scanner,
            std::vector<Contender>& found) const;

  std::vector<Guess> legal_guesses(const Node& node, Scanner& scanner) const;

  // No guess has more reach than this in any subset.
  Weight reach() const { return blocks_.front().reach; }
  size_t size() const { return guesses_.size(); }

 private:
  struct Summary {
    Weight reach = 0;  // the most in the block; falls from block to block
    int label_count = 0;
    uint64_t overflowing = 0;  // the columns with too many parts to count in a byte
  };

  void index(WordSet words);
  Rows rows_of(WordSet words, Scanner& scanner) const;
  Block block(size_t index, size_t ahead) const;  // prefetches so many blocks ahead
  Level level(Weight reach) const;
  std::vector<Level> measure(WordSet words) const;
  Weight exact_reach(Guess guess, WordSet words, Scanner& scanner) const;
  void mark_legal(const Node& node, std::vector<uint64_t>& allowed) const;

  const Problem& problem_;
  size_t block_bytes_;
  std::vector<Guess> guesses_;  // by column, the greatest reach first
  std::vector<Summary> blocks_;
  ZeroedArray<Label> labels_;           // [block][row][column within the block]
  std::vector<uint32_t> row_;           // by word
  std::vector<uint32_t> column_;        // by word
  std::vector<uint64_t> unrestricted_;  // by block
  std::vector<uint64_t> holders_;       // [fact][block]: the columns that have it, in hard mode
  std::optional<Ceilings> ceilings_;
};

}  // namespace wordbits
