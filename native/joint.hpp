// Branch and bound for several boards that share their guesses. The twin is
// engine/reference_joint.py, and docs/search-method.md says why each bound is sound.
#pragma once

#include <deque>
#include <unordered_map>

#include "mean.hpp"

namespace wordbits {

// A cost here is a mean: guesses, and the penalty times the chance of losing.
struct JointResult {
  double cost;  // if that is below beta; or else some value of at least beta
  Guess guess;  // the first one, if the cost is below beta
  bool exact;   // whether the width left out nothing that might have been better
};

// For one thread at a time. The problem's candidates are those of all the boards together, and any
// two boards have the same words or none in common.
class JointSearch {
 public:
  // What a lost game costs where the problem's penalty is LOST. A cost that is not far below
  // CAN_LOSE has a loss in it, however unlikely.
  static constexpr double NEVER = 1e30, CAN_LOSE = 1e3;

  JointSearch(Problem problem, std::vector<std::vector<Word>> boards, size_t table_bytes);

  // The cost of the opening, which may be empty. Nothing, if it was stopped.
  std::optional<JointResult> cost(Opening opening, double beta, Effort effort);

  // For the strategy behind cost(): the chance that the game takes no guesses, one, two and so on.
  std::vector<double> lengths(Opening opening, size_t width);

  uint64_t nodes() const { return walker_.nodes; }
  uint64_t work() const { return shared_.view.work() + walker_.earlier_work; }
  const Problem& problem() const { return shared_.problem; }

 private:
  struct Board {
    WordSet words;  // empty once it is solved
    Weight weight;
    Key key;
    double chance;  // of arising from the board that it is a part of
    double miss;    // the chance that its likeliest word is not the answer
  };

  struct State {
    std::vector<Board> boards;  // the open ones, with a known answer only once
    int left;
    int sets = 0;         // how many different sets of words there are
    int words = 0;        // in those sets
    double distinct = 0;  // the expected number of different answers
    double miss = 1;      // the least chance that the next guess solves no board
    Key key;

    double floor() const { return boards.empty() ? 0 : distinct + miss; }

    // Each useful guess rules out a word, so more guesses than words are no limit.
    Key key_with_limit() const { return key ^ Key::of(GUESSES_LEFT, std::min(left, words)); }
  };

  struct Try {
    double floor, order;
    Guess guess;
  };

  // Room for one state on the way down.
  struct Level {
    std::vector<Frame> frames;
    std::vector<std::vector<Board>> parts;  // of each board, the likeliest first
    std::vector<size_t> outcome;            // one part of each board
    State next;
    std::vector<Try> tries;
  };
  class Entered;

  // What a guess does, over all the boards.
  struct Prospect {
    double miss_now = 1, win_all = 1;
    double miss_next = 1;  // at the least; a board that is solved now cannot be hit next
    double miss_both = 1;
    double doubt = 0;  // grows with each board's chance that the next guess misses it

    void add(Weight total, Weight reach, Weight own);
  };

  struct Best {
    double cost;
    Stage stage;  // EXACT, or TRIVIAL for a lower bound
    Guess guess;
  };

  Board board_of(WordSet words, Weight whole) const;
  void describe(State& state) const;
  double forfeit(double chance) const { return chance > 0 ? penalty_ * chance : 0; }
  double guesses_floor(const State& state, const Prospect& prospect) const;
  Try to_try(const State& state, const Prospect& prospect, Guess guess) const;

  Prospect split(Level& level, const State& state, Guess guess);
  template <class Visit>
  void for_each_outcome(Level& level, const State& state, Visit visit);

  Best play(const State& state, Opening opening, double beta);
  double evaluate(Level& level, const State& state, Opening opening, double beta);
  Best solve(const State& state, double beta);
  Best solve_last_board(const State& state, double beta);
  Best branch(const State& state, double beta);
  void list_candidates(Level& level, const State& state);
  void list_others(Level& level, const State& state, double cut);
  std::vector<double> follow(const State& state, Opening opening);
  void begin(Effort effort);

  Shared shared_;
  const Problem& problem_;
  Walker walker_{shared_};
  Guarantee guarantee_{walker_};
  Mean mean_{walker_, guarantee_, {}};
  const double penalty_;
  const std::vector<std::vector<Word>> first_boards_;
  State root_;
  std::deque<Level> levels_;
  size_t depth_ = 0;
  uint64_t shortcuts_ = 0;                    // how often the width has left something out
  std::vector<std::vector<Weight>> reaches_;  // by board, and then by column
  std::vector<uint8_t> is_candidate_;         // by guess; all zero between calls
  std::vector<uint64_t> stamps_;              // by pattern: the last guess that met it
  uint64_t stamp_ = 0;
  std::unordered_map<Key, std::vector<double>, Key::Hash> followed_;
};

}  // namespace wordbits
