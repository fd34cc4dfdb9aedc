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

// Any number of threads may call lowest() at once.
class Ceilings {
 public:
  using Measure = std::function<std::vector<Level>(WordSet)>;  // gives a level for each column

  Ceilings(const Problem& problem, WordSet words, Measure measure);

  // Sets `levels` to the lowest ceiling of each column for these words; empty if there is none yet.
  void lowest(WordSet words, std::vector<Level>& levels) const;

 private:
  static constexpr size_t MOST_TRAITS = 512;
  using Traits = std::bitset<MOST_TRAITS>;

  struct Trait {
    size_t size = 0;                // of the view's words, how many have it
    std::atomic<size_t> scanned{};  // the words of all the nodes with it so far
    std::atomic<bool> measured{};
    std::vector<Level> levels;
  };

  std::vector<Word> words_;
  Measure measure_;
  std::vector<Traits> traits_of_;  // by word
  mutable std::deque<Trait> traits_;
};

}  // namespace wordbits
