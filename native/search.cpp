#include "search.hpp"

#include <numeric>
#include <utility>

#include "parallel.hpp"

namespace wordbits {
namespace {

constexpr size_t CANDIDATE_STAGE_WORDS = 16;  // beyond this no candidate splits a set cleanly
constexpr size_t FIRST_TRIES = 16;            // guesses that set a tight beta before all are listed
constexpr size_t STEPPED_WORDS = 20;          // a smaller part is solved in one go
constexpr size_t VIEW_WORDS = 24, VIEW_CONTENDERS = 300;  // from here on a view pays for itself
constexpr size_t PARALLEL_STEPS = 4000;                   // and from here on, more threads do
constexpr uint64_t WORK_BETWEEN_QUESTIONS = 20'000'000;
constexpr size_t ALL = ~size_t{0};
constexpr uint64_t NO_LIMIT = ~uint64_t{0};

enum KeyKind { WORD, GUESSES_LEFT, FACT, WIDTH };

struct Stopped {};

struct Part {
  Node node;
  Key key;
  Knowledge known;
};

// Room for the node at one depth.
struct Frame {
  Answers answers;
  std::vector<Word> words;  // the node's, grouped by part
  std::vector<Part> parts;
  std::vector<Demands> demands;
  std::vector<Contender> contenders;
};

uint64_t view_work(size_t words, size_t offered, size_t kept) {
  return 30 * offered + kept * (60 + 2 * words);
}

}  // namespace

// One thread's share of a search. A method that takes a depth uses the frames from there on.
class Search::Worker {
 public:
  explicit Worker(Search& search)
      : search_(search),
        problem_(search.problem_),
        table_(search.table_),
        sizes_(pattern_count(problem_.length)),
        starts_(sizes_.size()),
        places_(problem_.candidates.size()),
        firsts_(places_.size()),
        stamps_(sizes_.size()) {}

  Effort effort{};
  uint64_t nodes = 0;
  uint64_t earlier_work = 0;  // before this loan
  Scanner scanner;

  // Must come before evaluate() or follow() for this node.
  Frame& enter(const Node& node, size_t depth) {
    while (frames_.size() <= depth) frames_.push_back(std::make_unique<Frame>());
    problem_.lay_out(node.words, frames_[depth]->answers);
    return *frames_[depth];
  }

  // The cost of a guess, if it is below beta and `until` is EXACT; otherwise a lower bound.
  Cost evaluate(const Node& node, size_t depth, Guess guess, Cost beta, Stage until) {
    if (scanner.work > effort.work || told_to_stop()) throw Stopped{};
    Cost total = split(node, depth, guess, 3);
    std::vector<Part>& parts = frames_[depth]->parts;
    if (total >= beta) return total;
    // A guess that tells nothing is never needed, but a player may open with one.
    if (depth && parts.size() == 1 && parts[0].node.words.size() == node.words.size()) return LOST;

    auto raise = [&](Part& part, Knowledge known) {
      known.bound = std::max(known.bound, part.known.bound);
      total = std::min(LOST, total + known.bound - part.known.bound);
      part.known = known;
      return total >= beta;
    };
    for (Part& part : parts) table_.prefetch(part.key = key_of(part.node));
    for (Part& part : parts)
      if (Knowledge known; table_.find(part.key, known) && raise(part, known)) return total;

    // Raises each part to a stage, but a large one by no more than its weight / `step`.
    auto refuted_by = [&](Stage stage, Weight step = 0) {
      for (Part& part : parts) {
        Cost mark = beta == LOST ? LOST : beta - (total - part.known.bound);
        if (step && part.node.words.size() >= STEPPED_WORDS)
          mark = std::min(mark, part.known.bound + part.node.weight / step);
        if (part.known.stage < stage && raise(part, solve(part, depth + 1, mark, stage)))
          return true;
      }
      return false;
    };
    // Cheap bounds first, from the largest part down.
    std::erase_if(parts, [](const Part& part) { return part.known.stage == EXACT; });
    std::sort(parts.begin(), parts.end(), [](const Part& a, const Part& b) {
      return std::pair(a.node.words.size(), a.key.low) > std::pair(b.node.words.size(), b.key.low);
    });
    if (refuted_by(CANDIDATES_TRIED) || refuted_by(SCANNED) || until == SCANNED) return total;
    // Then search, from the smallest up. A little from each of several large parts refutes a guess
    // far sooner than the whole cost of one.
    std::reverse(parts.begin(), parts.end());
    if (beta < LOST && !effort.width && (refuted_by(EXACT, 16) || refuted_by(EXACT, 5)))
      return total;
    refuted_by(EXACT);
    return total;
  }

  // Appends this guess, and the best that follow it, to the line of each of the node's words.
  void follow(const Node& node, size_t depth, Guess guess, std::vector<std::vector<Guess>>& lines) {
    for (Word word : node.words) lines[word].push_back(guess);
    split(node, depth, guess, 1);
    for (Part& part : frames_[depth]->parts) {
      Guess next = problem_.candidates[part.node.words[0]];
      if (part.node.words.size() > 2) {
        table_.find(part.key = key_of(part.node), part.known);
        next = solve(part, depth + 1, LOST, EXACT).guess;
      }
      enter(part.node, depth + 1);
      follow(part.node, depth + 1, next, lines);
    }
  }

 private:
  bool told_to_stop() {
    if (!effort.keep_going || earlier_work + scanner.work < next_question_) return false;
    next_question_ = earlier_work + scanner.work + WORK_BETWEEN_QUESTIONS;
    return !(*effort.keep_going)();
  }

  // Lists the guess's parts of at least `least` words in the frame, each with its trivial bound.
  // Returns the guess's cost if all those bounds were met, as they are for one or two words.
  Cost split(const Node& node, size_t depth, Guess guess, size_t least) {
    Frame& frame = *frames_[depth];
    const size_t count = node.words.size();
    const Pattern* row = frame.answers.patterns(*problem_.kernels, problem_.spell(guess));
    nodes++, scanner.work += 150 + 10 * count;
    if (frame.words.size() < count) frame.words.resize(count);
    uint32_t *sizes = sizes_.data(), *places = places_.data(), *firsts = firsts_.data();
    const size_t part_count = tally(row, count, [](size_t) { return 1; }, sizes, places, firsts);
    for (size_t p = 0, start = 0; p < part_count; p++) {
      starts_[row[firsts[p]]] = start;
      start += sizes[row[firsts[p]]];
    }
    for (size_t i = 0; i < count; i++) frame.words[starts_[row[i]] + places[i]] = node.words[i];

    frame.parts.clear();
    if (node.demands && frame.demands.size() < part_count) frame.demands.resize(part_count);
    Cost total = node.weight;
    for (size_t p = 0; p < part_count; p++) {
      const Pattern pattern = row[firsts[p]];
      WordSet words(&frame.words[starts_[pattern]], std::exchange(sizes[pattern], 0));
      if (pattern == sizes_.size() - 1) continue;
      Weight weight = problem_.alike ? words.size() : 0;
      if (!problem_.alike)
        for (Word word : words) weight += problem_.weights[word];
      // n words never need more than n guesses, so a limit of n is no limit. A lost game pays its
      // penalty once and goes on without one.
      int left = node.left == 1 ? words.size() : std::min<size_t>(node.left - 1, words.size());
      if (node.left == 1) total += problem_.forfeit(weight);
      Weight reach = std::min(weight, node.view->reach());
      Cost bound = problem_.floor(weight, left, reach, problem_.weights[words[0]]);
      total = std::min(LOST, total + bound);
      if (words.size() < least) continue;
      Demands* demands = node.demands ? &(frame.demands[p] = *node.demands) : nullptr;
      if (demands) demands->add(problem_.spell(guess), pattern, problem_.length);
      frame.parts.push_back({{words, weight, left, demands, node.view}, {}, {bound, TRIVIAL}});
    }
    return total;
  }

  Key key_of(const Node& node) const {
    Key key = Key::of(GUESSES_LEFT, node.left);
    for (Word word : node.words) key = key ^ search_.word_keys_[word];
    if (node.demands)
      for (Fact fact : *node.demands) key = key ^ Key::of(FACT, fact);
    return key;
  }

  // Raises a part's bound until it reaches beta or the stage `until`.
  Knowledge solve(const Part& part, size_t depth, Cost beta, Stage until) {
    const Node& node = part.node;
    Knowledge known = part.known;
    auto enough = [&] { return known.stage >= until || known.bound >= beta; };
    auto learn = [&](Knowledge more) {
      known = {std::max(known.bound, more.bound), more.stage, more.guess};
      table_.store(part.key, node.words.size(), known);
    };
    if (known.stage == TRIVIAL && node.words.size() <= CANDIDATE_STAGE_WORDS)
      learn(try_candidates(node, depth));
    else if (until == CANDIDATES_TRIED)
      return known;
    if (!enough() && known.stage < SCANNED) {
      node.view->scan(node, known.bound, beta, 1, scanner, lowest_);
      learn(lowest_.empty() ? Knowledge{beta, beta == LOST ? EXACT : CANDIDATES_TRIED}
                            : Knowledge{lowest_[0].floor, SCANNED, lowest_[0].guess});
    }
    if (enough()) return known;
    if (!effort.width) return learn(branch(node, depth, known, beta)), known;

    // A narrow search may miss the best guess, so what it finds is kept apart.
    Key key = part.key ^ Key::of(WIDTH, effort.width);
    Knowledge narrow;
    if (table_.find(key, narrow) && (narrow.stage == EXACT || narrow.bound >= beta)) return narrow;
    narrow = branch(node, depth, known, beta);
    bool meets_floor = narrow.stage == EXACT && narrow.bound == known.bound;
    table_.store(meets_floor ? part.key : key, node.words.size(), narrow);
    return narrow;
  }

  // Any other guess costs at least 2 for each word, so a candidate whose floor is no higher than
  // that has the lowest floor of all, without a scan.
  Knowledge try_candidates(const Node& node, size_t depth) {
    Frame& frame = enter(node, depth);
    auto floor = [&](Weight clashed, Weight own) {
      return problem_.floor(node.weight, node.left, node.weight - clashed, own);
    };
    Knowledge best{floor(0, 0), CANDIDATES_TRIED};
    Cost cut = std::min(best.bound + 1, LOST);
    for (Word word : node.words) {
      const Weight own = problem_.weights[word];
      const Weight need = problem_.reach_needed(node.weight, node.left, own, cut);
      if (need > node.weight) break;
      const Guess guess = problem_.candidates[word];
      const Pattern* row = frame.answers.patterns(*problem_.kernels, problem_.spell(guess));
      Weight clashed = 0;
      size_t clashes = 0;
      stamp_++, scanner.work += 40;
      for (size_t i = 0; i < node.words.size(); i++) {
        bool clash = std::exchange(stamps_[row[i]], stamp_) == stamp_;
        clashes += clash;
        clashed += clash * problem_.weights[node.words[i]];
      }
      if (node.weight - clashed >= need)
        best = {cut = floor(clashed, own), clashes <= 1 ? EXACT : SCANNED, guess};
    }
    return best;
  }

  // Tries guesses in the order of their floors, in ever larger batches.
  Knowledge branch(Node node, size_t depth, Knowledge scanned, Cost beta) {
    std::vector<Contender>& contenders = enter(node, depth).contenders;
    const Cost least = scanned.bound;
    Knowledge best{beta, SCANNED, scanned.guess};
    auto try_listed = [&](size_t most) {
      for (auto [floor, guess] : contenders) {
        if (std::max(floor, least) >= best.bound) break;
        if (most != 1 && guess == scanned.guess) continue;
        if (Cost cost = evaluate(node, depth, guess, best.bound, EXACT); cost < best.bound)
          best = {cost, EXACT, guess};
      }
    };
    contenders.assign(1, {least, scanned.guess});
    try_listed(1);
    if (best.bound <= least || effort.width == 1) return best;

    size_t batch = effort.width ? effort.width : FIRST_TRIES;
    node.view->scan(node, 0, best.bound, batch, scanner, contenders);
    try_listed(batch);
    if (effort.width || contenders.size() < batch) return best;
    if (std::max(contenders.back().floor, least) >= best.bound) return best;

    node.view->scan(node, 0, best.bound, ALL, scanner, contenders);
    std::optional<View> view;
    if (node.words.size() >= VIEW_WORDS && contenders.size() >= VIEW_CONTENDERS) {
      std::vector<Guess> legal = node.view->legal_guesses(node, scanner);
      const size_t offered = legal.size();
      node.view = &view.emplace(problem_, node.words, std::move(legal), effort.threads);
      scanner.work += view_work(node.words.size(), offered, view->size());
      view->scan(node, 0, best.bound, ALL, scanner, contenders);
    }
    if (effort.threads > 1 && contenders.size() * node.words.size() >= PARALLEL_STEPS)
      return try_in_parallel(node, depth, contenders, least, best);
    try_listed(ALL);
    return best;
  }

  Knowledge try_in_parallel(const Node& node, size_t depth,
                            const std::vector<Contender>& contenders, Cost least, Knowledge best);

  Search& search_;
  const Problem& problem_;
  Table& table_;
  std::vector<std::unique_ptr<Frame>> frames_;
  std::vector<uint32_t> sizes_;   // by pattern; all zero between calls
  std::vector<uint32_t> starts_;  // by pattern: where its part begins
  std::vector<uint32_t> places_;  // by word: its index within its part
  std::vector<uint32_t> firsts_;  // by part: its first word
  std::vector<uint64_t> stamps_;  // by pattern: the last guess that met it
  uint64_t stamp_ = 0, next_question_ = 0;
  std::vector<Contender> lowest_;
};

// A worker on loan, whose counts go to the search when it is handed back.
class Search::BorrowedWorker {
 public:
  BorrowedWorker(Search& search, Effort effort) : search_(search) {
    std::lock_guard lock(search.lending_);
    if (search.idle_.empty()) search.idle_.push_back(std::make_unique<Worker>(search));
    worker_ = std::move(search.idle_.back());
    search.idle_.pop_back();
    worker_->effort = effort;
  }

  ~BorrowedWorker() {
    search_.nodes_ += std::exchange(worker_->nodes, 0);
    worker_->earlier_work += worker_->scanner.work;
    search_.work_ += std::exchange(worker_->scanner.work, 0);
    std::lock_guard lock(search_.lending_);
    search_.idle_.push_back(std::move(worker_));
  }

  Worker* operator->() const { return worker_.get(); }

 private:
  Search& search_;
  std::unique_ptr<Worker> worker_;
};

Knowledge Search::Worker::try_in_parallel(const Node& node, size_t depth,
                                          const std::vector<Contender>& contenders, Cost least,
                                          Knowledge best) {
  std::atomic<size_t> next = 0;
  std::atomic<Cost> beta = best.bound;
  std::mutex improving;
  in_parallel(effort.threads, [&](int) {
    BorrowedWorker worker(search_, {effort.width, effort.work, 1, effort.keep_going});
    worker->enter(node, depth);
    for (size_t i; (i = next++) < contenders.size();) {
      const Cost to_beat = beta;
      if (std::max(contenders[i].floor, least) >= to_beat) break;
      Cost cost = worker->evaluate(node, depth, contenders[i].guess, to_beat, EXACT);
      if (cost >= to_beat) continue;
      std::lock_guard lock(improving);
      if (cost < best.bound) best = {beta = cost, EXACT, contenders[i].guess};
    }
  });
  return best;
}

namespace {

std::vector<Word> all_words(const Problem& problem) {
  std::vector<Word> words(problem.candidates.size());
  std::iota(words.begin(), words.end(), 0);
  return words;
}

}  // namespace

Search::Search(Problem problem, size_t table_bytes, int threads)
    : problem_(std::move(problem)),
      words_(all_words(problem_)),
      view_(problem_, words_, problem_.pool, threads),
      root_{words_, std::reduce(problem_.weights.begin(), problem_.weights.end()), problem_.left,
            problem_.hard ? &no_demands_ : nullptr, &view_},
      table_(table_bytes),
      work_(view_work(words_.size(), problem_.pool.size(), view_.size())) {
  for (Word word : words_) word_keys_.push_back(Key::of(WORD, word));
}

Search::~Search() = default;

std::vector<Contender> Search::contenders() {
  std::vector<Contender> found;
  view_.scan(root_, 0, LOST, ALL, BorrowedWorker(*this, {})->scanner, found);
  return found;
}

std::optional<Cost> Search::cost(Guess guess, Cost beta, Effort effort) {
  BorrowedWorker worker(*this, effort);
  worker->enter(root_, 0);
  try {
    return worker->evaluate(root_, 0, guess, beta, EXACT);
  } catch (const Stopped&) {
    return std::nullopt;
  }
}

Cost Search::floor(Guess guess) {
  BorrowedWorker worker(*this, {0, NO_LIMIT, 1});
  worker->enter(root_, 0);
  return worker->evaluate(root_, 0, guess, LOST, SCANNED);
}

std::vector<std::vector<Guess>> Search::lines(Guess guess, size_t width) {
  BorrowedWorker worker(*this, {width, NO_LIMIT, 1});
  std::vector<std::vector<Guess>> lines(words_.size());
  worker->enter(root_, 0);
  if (worker->evaluate(root_, 0, guess, LOST, EXACT) < LOST) worker->follow(root_, 0, guess, lines);
  return lines;
}

}  // namespace wordbits
