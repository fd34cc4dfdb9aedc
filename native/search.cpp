#include "search.hpp"

#include "losses.hpp"
#include "mean.hpp"
#include "parallel.hpp"

namespace wordbits {
namespace {

constexpr uint64_t NO_LIMIT = ~uint64_t{0};

// For each candidate, as much of the opening as is played.
Lines opening_lines(const Problem& problem, Opening opening) {
  Lines lines;
  for (Guess word : problem.candidates) {
    auto won = std::ranges::find(opening, word);
    lines.emplace_back(opening.begin(), won == opening.end() ? won : won + 1);
  }
  return lines;
}

}  // namespace

// One thread's share of a search.
struct Search::Worker {
  explicit Worker(Search& search);
  void run_team(Search& search, const std::function<void(Mean&)>& job);

  Walker walker;
  Guarantee guarantee{walker};
  Losses losses{walker, guarantee};
  Mean mean;
};

// A worker on loan, whose counts go to the search when it is handed back.
class Search::BorrowedWorker {
 public:
  BorrowedWorker(Search& search, Effort effort) : search_(search) {
    std::lock_guard lock(search.lending_);
    if (search.idle_.empty()) search.idle_.push_back(std::make_unique<Worker>(search));
    worker_ = std::move(search.idle_.back());
    search.idle_.pop_back();
    worker_->walker.effort = effort;
  }

  ~BorrowedWorker() {
    Walker& walker = worker_->walker;
    search_.nodes_ += std::exchange(walker.nodes, 0);
    walker.earlier_work += walker.scanner.work;
    search_.work_ += std::exchange(walker.scanner.work, 0);
    std::lock_guard lock(search_.lending_);
    search_.idle_.push_back(std::move(worker_));
  }

  Worker* operator->() const { return worker_.get(); }

 private:
  Search& search_;
  std::unique_ptr<Worker> worker_;
};

Search::Worker::Worker(Search& search)
    : walker(search.shared_),
      mean(walker, guarantee, [this, &search](const auto& job) { run_team(search, job); }) {}

// The team shares the work that this worker has left, so that its limit holds on any threads.
void Search::Worker::run_team(Search& search, const std::function<void(Mean&)>& job) {
  walker.check_budget();
  const int threads = walker.effort.threads;
  Effort effort = walker.effort;
  effort.threads = 1, effort.work = (effort.work - walker.scanner.work) / threads;
  std::atomic<uint64_t> work = 0;
  std::atomic<bool> ran_out = false, stopped = false;
  in_parallel(threads, [&](int) {
    BorrowedWorker member(search, effort);
    uint64_t& own = member->walker.scanner.work;
    try {
      job(member->mean);
    } catch (const Stopped&) {
      (own > effort.work ? ran_out : stopped) = true;
    }
    member->walker.earlier_work += own;
    work += std::exchange(own, 0);
  });
  walker.scanner.work += work;
  if (ran_out && !stopped)
    walker.scanner.work = std::max(walker.scanner.work, walker.effort.work + 1);
  if (ran_out || stopped) throw Stopped{};
}

Search::Search(Problem problem, size_t table_bytes, int threads)
    : shared_(std::move(problem), table_bytes, threads), work_(shared_.view.work()) {}

Search::~Search() = default;

std::vector<Contender> Search::contenders(Opening before) {
  BorrowedWorker worker(*this, {});
  Walker& walker = worker->walker;
  const Problem& problem = shared_.problem;
  const View& view = shared_.view;
  const Prices prices = problem.goal == Goal::MEAN ? problem.prices() : TURNS_ONLY;
  std::vector<Contender> found;
  if (before.empty())
    return view.scan(shared_.root, {prices, LOST, ALL}, walker.scanner, found), found;

  // A floor is linear in the weights, so that of all the parts together is the sum of theirs.
  auto frame = walker.enter(shared_.root);
  const Opened opened = walker.open(frame, before);
  std::vector<Weight> reaches(view.size()), own(problem.lexicon_size());
  Weight playing = 0;
  for (const Part& part : frame->parts) {
    view.add_reaches(part.node.words, walker.scanner, reaches);
    playing += part.node.weight;
    for (Word word : part.node.words) own[problem.candidates[word]] = problem.weights[word];
  }
  const int left = problem.left - int(before.size());
  for (uint32_t column = 0; column < view.size(); column++) {
    const Guess guess = view.guess(column);
    const Cost floor = opened.turns + prices.forfeit(opened.lost) +
                       prices.floor(playing, left, reaches[column], own[guess]);
    if (floor < LOST) found.push_back({floor, guess, column});
  }
  return found;
}

std::optional<Cost> Search::cost(Opening opening, Cost beta, Effort effort) {
  BorrowedWorker worker(*this, effort);
  try {
    if (shared_.problem.goal == Goal::WORST) return worker->losses.worst_case(opening, beta);
    if (shared_.problem.goal == Goal::LOSSES) return worker->losses.lost_weight(opening, beta);
    return worker->mean.cost(opening, beta, EXACT);
  } catch (const Stopped&) {
    return std::nullopt;
  }
}

std::optional<Cost> Search::fewest_guesses(Cost beta, Effort effort) {
  try {
    return BorrowedWorker(*this, effort)->losses.worst_case({}, beta);
  } catch (const Stopped&) {
    return std::nullopt;
  }
}

Cost Search::floor(Opening opening) {
  if (shared_.problem.goal != Goal::MEAN) return 0;
  return BorrowedWorker(*this, {0, NO_LIMIT, 1})->mean.cost(opening, LOST, SCANNED);
}

std::optional<Lines> Search::lines(Opening opening, size_t width, bool canonical,
                                   const KeepGoing* keep_going) {
  BorrowedWorker worker(*this, {width, NO_LIMIT, 1, keep_going});
  const Problem& problem = shared_.problem;
  Lines lines = opening_lines(problem, opening);
  try {
    if (problem.goal != Goal::MEAN)
      worker->losses.follow(opening, lines);
    else if (worker->mean.cost(opening, LOST, EXACT) < LOST)
      worker->mean.follow(opening, canonical && !width, lines);
    else
      lines.clear();
  } catch (const Stopped&) {
    return std::nullopt;
  }
  lines.resize(problem.candidates.size());
  return lines;
}

Lines Search::greedy_lines(Opening opening) {
  BorrowedWorker worker(*this, {0, NO_LIMIT, 1});
  Walker& walker = worker->walker;
  Lines lines = opening_lines(shared_.problem, opening);
  std::vector<Contender> lowest;
  auto choose = [&](Node& node) {
    node.view->scan(node, {TURNS_ONLY, LOST, 1}, walker.scanner, lowest);
    return lowest[0].guess;
  };
  auto frame = walker.enter(shared_.root);
  walker.open(frame, opening);
  for (const Part& part : frame->parts) walker.follow(part.node, choose, lines);
  return lines;
}

}  // namespace wordbits
