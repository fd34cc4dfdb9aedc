// Small sets that cannot be won in time, shared by all threads.
//
// More words and more demands never make a game easier. So a position that holds a trap is lost
// too, and so is any guess that leaves one whole with only the trap's guesses left. Either loses
// at least as much weight as the trap does.
#pragma once

#include <atomic>
#include <deque>
#include <mutex>

#include "view.hpp"

namespace wordbits {

struct Trap {
  int left;
  std::vector<Word> words;
  std::vector<Demand> demands;  // under which it cannot be won
  std::vector<Fact> disputed;   // a guess splits it only if it has one of these
  Cost loss;                    // it loses at least this weight

  Trap(const Problem& problem, const Node& node, Cost loss = 1)
      : left(node.left), words(node.words.begin(), node.words.end()), loss(loss) {
    if (node.demands) node.demands->for_each([&](Demand demand) { demands.push_back(demand); });
    const std::vector<uint32_t> counts = count_facts(problem, words);
    auto is_disputed = [&](Fact fact) { return counts[fact] && counts[fact] < words.size(); };
    // A guess with any fact about a letter has the letter.
    for (size_t letter = 0, facts = 2 * problem.length; letter < problem.alphabet; letter++) {
      const Fact present = presence_of(problem, letter);
      if (is_disputed(present)) disputed.push_back(present);
      if (counts[present] < words.size()) continue;
      for (Fact fact = facts * letter; fact < facts * (letter + 1); fact++)
        if (is_disputed(fact)) disputed.push_back(fact);
    }
  }

  // These two are for a node that has all the trap's words.
  bool is_sprung(const Node& node) const {
    return node.left <= left && std::ranges::all_of(demands, [&](Demand demand) {
             return node.demands->contains(demand);
           });
  }

  // A guess splits the trap only if it has a disputed fact, and its clue makes a demand about each
  // fact that it has. Returns whether any guess is still alive.
  bool strike_guesses(const Node& node, const View& view, ColumnSet& alive) const {
    const uint64_t* holders[2 * MAX_LENGTH];
    size_t count = 0;
    for (Demand demand : demands) {
      if (node.demands->contains(demand)) continue;
      if (count == 2 * MAX_LENGTH) return true;  // no guess has so many facts
      holders[count++] = view.holders(demand.fact);
    }
    bool any = false;
    for (size_t first = 0; first < alive.size(); first += CHUNK) {
      uint64_t doomed[CHUNK];
      std::copy_n(&alive[first], CHUNK, doomed);
      auto keep = [&](const uint64_t* holding, uint64_t flip) {
        for (size_t b = 0; b < CHUNK; b++) doomed[b] &= holding[first + b] ^ flip;
      };
      if (!any_in_chunk(doomed)) continue;
      for (size_t i = 0; i < count; i++) keep(holders[i], 0);
      if (any_in_chunk(doomed))
        for (Fact fact : disputed) keep(view.holders(fact), ~uint64_t{0});
      for (size_t b = 0; b < CHUNK; b++) alive[first + b] ^= doomed[b];
      any |= any_in_chunk(&alive[first]);
    }
    return any;
  }
};

class Traps {
 public:
  Traps(size_t word_count, size_t bytes) : lists_(word_count * LISTS), room_(bytes) {}

  // Once the room is used up, no more are kept.
  void keep(Trap trap) {
    const size_t bytes =
        sizeof(Link) + 8 * (trap.disputed.size() + trap.words.size() + trap.demands.size());
    std::lock_guard lock(keeping_);
    if (bytes > room_) return;
    room_ -= bytes;
    // Any of its words will do to file it under; taking turns keeps the lists even.
    const Word filed = trap.words[links_.size() % trap.words.size()];
    std::atomic<const Link*>& head = lists_[list_of(filed, trap.left)];
    const uint64_t sketch = sketch_of(trap.words);
    head.store(&links_.emplace_back(Link{head.load(), sketch, std::move(trap)}));
  }

  // Calls visit(trap) for those with `left` guesses that lie within the words, until it returns
  // true. `present` is room to work in, and is all zero between calls.
  template <class Visit>
  bool any_within(WordSet words, int left, std::vector<uint8_t>& present, Visit visit) const {
    present.resize(lists_.size() / LISTS);
    for (Word word : words) present[word] = true;
    const uint64_t absent = ~sketch_of(words);
    const bool found = std::ranges::any_of(words, [&](Word word) {
      size_t walked = 0;
      for (const Link* link = lists_[list_of(word, left)].load(); link && walked++ < NEWEST;
           link = link->next)
        if (!(link->sketch & absent) && link->trap.left == left &&
            std::ranges::all_of(link->trap.words, [&](Word one) { return present[one]; }) &&
            visit(link->trap))
          return true;
      return false;
    });
    for (Word word : words) present[word] = false;
    return found;
  }

 private:
  static constexpr size_t LISTS = 4;    // for each word, by the guesses left
  static constexpr size_t NEWEST = 32;  // of a list; to look further costs more than it finds

  struct Link {
    const Link* next;
    uint64_t sketch;
    Trap trap;
  };

  static size_t list_of(Word word, int left) { return word * LISTS + left % LISTS; }

  // A subset's bits are among its superset's.
  static uint64_t sketch_of(WordSet words) {
    uint64_t bits = 0;
    for (Word word : words) bits |= uint64_t{1} << (word * 0x9e3779b9u >> 26);
    return bits;
  }

  std::vector<std::atomic<const Link*>> lists_;
  std::deque<Link> links_;
  size_t room_;
  std::mutex keeping_;
};

}  // namespace wordbits
