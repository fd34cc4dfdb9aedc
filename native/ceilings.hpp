// Upper bounds on each guess's reach, from the sets that many nodes lie within.
//
// A trait is having a fact, or lacking it. If all of a node's words share a trait, no guess has
// more reach in the node than among all the view's words with that trait. Measuring that takes a
// full scan, so it waits until nodes with the trait have been scanned many times as much.
#pragma once

#include <atomic>
#include <bitset>
#include <deque>
#include <functional>

#include "problem.hpp"

namespace wordbits {

// A reach as a byte, rounded up. It keeps the order of reaches, so it can rule one out.
using Level = uint8_t;

// Any number of threads may call find() at once.
class Ceilings {
 public:
  using Measure = std::function<std::vector<Level>(WordSet)>;  // gives a level for each column

  Ceilings(const Problem& problem, WordSet words, Measure measure);

  // Those that hold for one set of words.
  class InForce {
   public:
    void clear() { levels_.clear(); }

    // One bit for each of a block's guesses: whether all its ceilings are at least `least`.
    uint64_t at_least(size_t block, Level least) const {
      return levels_.empty() ? ~uint64_t{0} : tops_[block] < least ? 0 : look_into(block, least);
    }

   private:
    friend Ceilings;
    uint64_t look_into(size_t block, Level least) const;

    std::vector<const Level*> levels_;
    std::vector<Level> tops_;  // by block: no guess has all its ceilings above this
  };

  void find(WordSet words, InForce& found) const;

 private:
  static constexpr size_t MOST_TRAITS = 512;
  using Traits = std::bitset<MOST_TRAITS>;

  struct Trait {
    size_t size = 0;                // of the view's words, how many have it
    std::atomic<size_t> scanned{};  // the words of all the nodes with it so far
    std::atomic<bool> measured{};
    std::vector<Level> levels, tops;  // by column, and the highest in each block
  };

  bool is_measured(size_t trait, size_t scanned) const;

  std::vector<Word> words_;
  Measure measure_;
  std::vector<Traits> traits_of_;  // by word
  mutable std::deque<Trait> traits_;
};

}  // namespace wordbits
