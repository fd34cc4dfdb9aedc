// What every kind of search does on one thread: it enters a position, and splits it by a guess.
#pragma once

#include <deque>
#include <functional>
#include <utility>

#include "families.hpp"
#include "table.hpp"
#include "traps.hpp"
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

struct Stopped {};

// What the threads of a search share.
struct Shared {
  Shared(Problem problem, size_t bytes, int threads);
  const Families& families();

  const Problem problem;
  const std::vector<Word> words;
  std::vector<Key> word_keys;
  const View view;
  const Demands no_demands{};
  const Node root;
  Table table;
  Traps traps;
  Traps costly_traps;  // with a bound on the weight that each loses

 private:
  std::once_flag finding_families_;
  std::optional<Families> families_;
};

struct Part {
  Node node;
  Code pattern;
  Knowledge known{};
  Key key{};
};

inline constexpr auto is_larger = [](const Part& a, const Part& b) {
  return std::pair(a.node.words.size(), a.node.words[0]) >
         std::pair(b.node.words.size(), b.node.words[0]);
};

// Room for one position on the way down.
struct Frame {
  Node node;
  Answers answers;
  bool is_root = false;     // then `answers` need not be laid out for the root again
  std::vector<Word> words;  // the node's, grouped by part
  std::vector<Part> parts;
  std::deque<Demands> demands;  // parts point to them while more are added
  std::vector<Contender> contenders;
  ColumnSet untried;
};

// The first guesses, as played against every word.
struct Opened {
  Cost turns = 0;    // the sum of weight * guesses so far
  Weight lost = 0;   // still to be won when the limit passed
  int last_win = 0;  // the latest turn that won a word
};

class Walker {
 public:
  explicit Walker(Shared& shared);

  Shared& shared;
  const Problem& problem;
  Effort effort{};
  uint64_t nodes = 0;
  uint64_t earlier_work = 0;  // before this loan
  Scanner scanner;

  // A frame that is taken for as long as this lives.
  class Entered {
   public:
    Entered(Walker& walker, const Node& node);
    Entered(const Entered&) = delete;
    ~Entered() { walker_.depth_--; }
    operator Frame&() const { return *frame_; }
    Frame* get() const { return frame_; }
    Frame* operator->() const { return frame_; }

   private:
    Walker& walker_;
    Frame* frame_;
  };
  Entered enter(const Node& node) { return {*this, node}; }

  void check_budget();  // throws Stopped

  // n words never need more than n guesses, so a limit of n is no limit. A game that has run out
  // of guesses goes on without one.
  static int limit_for(size_t words, int left) {
    return left < 1 ? words : std::min<size_t>(left, words);
  }

  // Calls visit(words, pattern) for each part but the winning one.
  template <class Visit>
  void split(Frame& frame, Guess guess, Visit visit) {
    const WordSet words = frame.node.words;
    const size_t count = words.size();
    const Pattern* row = frame.answers.patterns(*problem.kernels, problem.spell(guess));
    nodes++, scanner.work += 150 + 10 * count;
    uint32_t *sizes = sizes_.data(), *places = places_.data(), *firsts = firsts_.data();
    const size_t part_count = tally(row, count, [](size_t) { return 1; }, sizes, places, firsts);
    for (size_t p = 0, start = 0; p < part_count; p++) {
      starts_[row[firsts[p]]] = start;
      start += sizes[row[firsts[p]]];
    }
    for (size_t i = 0; i < count; i++) frame.words[starts_[row[i]] + places[i]] = words[i];
    for (size_t p = 0; p < part_count; p++) {
      const Pattern pattern = row[firsts[p]];
      WordSet part(&frame.words[starts_[pattern]], std::exchange(sizes[pattern], 0));
      if (pattern != sizes_.size() - 1) visit(part, frame.answers.code(pattern));
    }
  }

  // Lists the guess's parts of at least `least` words in the frame, the largest first.
  void list_parts(Frame& frame, Guess guess, size_t least);

  // Gives the frame's parts, from the `first` on, the demands of their clues.
  void bind_parts(Frame& frame, Guess guess, size_t first = 0);

  // Lists what is left of the root after an opening. Several guesses need normal mode.
  Opened open(Frame& frame, Opening opening);

  Key key_of(const Node& node) const {
    Key key = Key::of(GUESSES_LEFT, node.left);
    for (Word word : node.words) key = key ^ shared.word_keys[word];
    return node.demands ? key ^ node.demands->key() : key;
  }

  // The first of frame.untried that is accepted, by floor and then by column. That order depends
  // on nothing but the position. `accept` may strike out guesses that it would refuse.
  template <class Accept>
  std::optional<Guess> first_accepted(Frame& frame, Prices prices, Cost cut, Accept accept) {
    for (size_t batch : {size_t{1}, size_t{8}, size_t{64}, ALL}) {
      frame.node.view->scan(frame.node, {prices, cut, batch, 0, &frame.untried}, scanner,
                            frame.contenders);
      for (const Contender& next : frame.contenders) {
        uint64_t& lanes = frame.untried[next.column / BLOCK];
        const uint64_t lane = uint64_t{1} << next.column % BLOCK;
        if (std::exchange(lanes, lanes & ~lane) & lane && accept(next.guess)) return next.guess;
      }
      if (frame.contenders.size() < batch) break;
    }
    return std::nullopt;
  }

  // Appends to the line of each of the node's words the guesses that choose(node) makes.
  void follow(const Node& node, const std::function<Guess(Node&)>& choose, Lines& lines);

 private:
  std::vector<std::unique_ptr<Frame>> frames_;
  size_t depth_ = 0;
  std::vector<uint32_t> sizes_;   // by pattern; all zero between calls
  std::vector<uint32_t> starts_;  // by pattern: where its part begins
  std::vector<uint32_t> places_;  // by word: its index within its part
  std::vector<uint32_t> firsts_;  // by part: its first word
  uint64_t next_question_ = 0;
};

// A guess that tells nothing is never needed.
inline bool tells_nothing(const Frame& frame) {
  return frame.parts.size() == 1 && frame.parts[0].node.words.size() == frame.node.words.size();
}

}  // namespace wordbits
