#include "mean.hpp"

#include <limits>

#include "dominance.hpp"
#include "shares.hpp"
#include "thresholds.hpp"

namespace wordbits {
namespace {

constexpr size_t CANDIDATE_STAGE_WORDS = 16;  // beyond this no candidate splits a set cleanly
constexpr size_t PARALLEL_STEPS = 4000;       // from here on, more threads pay for themselves
constexpr size_t CROWDED = 6;                 // each guess must divide the words by so much
constexpr uint64_t MOST_PATIENCE = 1 << 24;   // keeps a limit on work from overflowing
constexpr int TIGHT = 3;  // with so few guesses left, a node that resists is often lost

}  // namespace

// The bound on a guess, as those of its parts rise.
struct Mean::Sum {
  Cost total, beta;

  void add(Cost more) { total = std::min(LOST, total + more); }
  bool is_refuted() const { return total >= beta; }
  Cost short_by() const { return beta - total; }
  Cost mark_for(const Part& part) const {  // the bound at which it would refute the guess alone
    return beta == LOST ? LOST : part.known.bound + short_by();
  }
  bool raise(Part& part, Knowledge known) {
    known.bound = std::max(known.bound, part.known.bound);
    add(known.bound - part.known.bound);
    part.known = known;
    return is_refuted();
  }
};

// What the guesses of one node have shown so far.
struct Mean::Trial {
  Cost least;  // no guess costs less
  Knowledge best;
  size_t losers = 0;
};

Mean::Mean(Walker& walker, Guarantee& guarantee, Team team)
    : walker_(walker),
      guarantee_(guarantee),
      team_(std::move(team)),
      problem_(walker.problem),
      prices_(problem_.prices()),
      table_(walker.shared.table),
      stamps_(pattern_count(problem_.length)) {}

// Exact for one or two words.
Knowledge Mean::trivial(const Node& node) const {
  const Weight reach = std::min(node.weight, node.view->reach());
  return {prices_.floor(node.weight, node.left, reach, problem_.weights[node.words[0]]), TRIVIAL};
}

Cost Mean::cost(Opening opening, Cost beta, Stage until) {
  walker_.check_budget();
  auto frame = walker_.enter(walker_.shared.root);
  const Opened opened = walker_.open(frame, opening);
  if (prices_.penalty == STOP && opened.lost) return opened.turns + opened.lost;
  return add_parts(frame->parts, opened.turns + prices_.forfeit(opened.lost), beta, until);
}

Cost Mean::add_parts(std::vector<Part>& parts, Cost spent, Cost beta, Stage until) {
  Sum sum{std::min(LOST, spent), beta};
  for (Part& part : parts) sum.add((part.known = trivial(part.node)).bound);
  std::erase_if(parts, [](const Part& part) { return part.node.words.size() < 3; });
  if (sum.is_refuted()) return sum.total;
  if (beta == LOST && until == EXACT && is_lost_for_crowding(parts)) return LOST;
  if (!recall(parts, sum)) raise_parts(parts, sum, until);
  return sum.total;
}

// Most guesses are refuted by their large parts, so the small ones wait.
Cost Mean::evaluate(Frame& frame, Guess guess, Cost beta) {
  walker_.check_budget();
  const Node& node = frame.node;
  if (prices_.is_last_guess(node.left)) {
    Cost cost = node.weight;
    walker_.split(frame, guess, [&](WordSet words, Code) { cost += problem_.weight_of(words); });
    return cost;
  }
  Sum sum{node.weight, beta};
  std::vector<Part>& parts = frame.parts;
  parts.clear(), small_.clear();
  size_t largest = 0;
  walker_.split(frame, guess, [&](WordSet words, Code pattern) {
    const Node part{words, problem_.weight_of(words),
                    Walker::limit_for(words.size(), node.left - 1), nullptr, node.view};
    const Knowledge known = trivial(part);
    sum.add(known.bound + (node.left == 1 ? prices_.forfeit(part.weight) : 0));
    largest = std::max(largest, words.size());
    if (words.size() >= 3)
      (words.size() >= thresholds.large_words ? parts : small_).push_back({part, pattern, known});
  });
  if (sum.is_refuted()) return sum.total;
  if (largest == node.words.size()) return LOST;  // a guess that tells nothing is never needed
  const size_t large = parts.size();
  walker_.bind_parts(frame, guess);
  if (recall(parts, sum)) return sum.total;
  for (Part& part : small_) {
    const bool is_tiny = part.node.words.size() <= thresholds.tiny_words;
    if (is_tiny && sum.raise(part, try_candidates(part.node))) return sum.total;
    if (part.known.stage != EXACT) parts.push_back(part);
  }
  walker_.bind_parts(frame, guess, large);
  if (!recall(std::span(parts).subspan(large), sum)) raise_parts(parts, sum, EXACT);
  return sum.total;
}

// Where the first part has many words for its guesses, it pays to ask only whether all are won.
bool Mean::is_lost_for_crowding(const std::vector<Part>& parts) {
  if (parts.empty() || prices_.penalty != LOST || walker_.effort.width) return false;
  size_t words = parts[0].node.words.size();
  for (int left = parts[0].node.left; left > 1 && words; left--) words /= CROWDED;
  return words && guarantee_.decide_all(parts) == Verdict::LOST;
}

// Like the steps of raise_parts(), this says whether the guess is refuted.
bool Mean::recall(std::span<Part> parts, Sum& sum) {
  for (Part& part : parts) table_.prefetch(part.key = walker_.key_of(part.node));
  return std::ranges::any_of(parts, [&](Part& part) {
    Knowledge known;
    return table_.find(part.key, known) && sum.raise(part, known);
  });
}

// The cheap bounds go from the largest part down, and search from the smallest up.
void Mean::raise_parts(std::vector<Part>& parts, Sum& sum, Stage until) {
  std::erase_if(parts, [](const Part& part) { return part.known.stage == EXACT; });
  std::ranges::sort(parts, is_larger);
  if (raise_each(parts, sum, CANDIDATES_TRIED) || raise_each(parts, sum, SCANNED)) return;
  if (until == SCANNED) return;
  std::ranges::reverse(parts);
  if (sum.beta == LOST || walker_.effort.width)
    raise_each(parts, sum, EXACT);
  else
    raise_by_shares(parts, sum);
}

bool Mean::raise_each(std::span<Part> parts, Sum& sum, Stage stage) {
  return std::ranges::any_of(parts, [&](Part& part) {
    return part.known.stage < stage && sum.raise(part, solve(part, sum.mark_for(part), stage));
  });
}

// A little from each of several large parts is far quicker than the whole cost of one. Each round
// shares out what is still needed, and allows twice the work of the round before.
void Mean::raise_by_shares(std::span<Part> parts, Sum& sum) {
  auto is_open = [](const Part& part) { return part.known.stage != EXACT; };
  uint64_t patience = thresholds.share_patience;
  for (Part& part : parts) {
    if (part.node.words.size() >= thresholds.sharing_words) break;
    const auto known = is_open(part) ? try_to_raise(part, sum.short_by(), patience) : std::nullopt;
    if (known && sum.raise(part, *known)) return;
  }
  for (; std::ranges::any_of(parts, is_open); patience = std::min(2 * patience, MOST_PATIENCE)) {
    const Shares shares(parts, walker_);
    for (size_t p = 0; p < parts.size(); p++) {
      if (!is_open(parts[p])) continue;
      const Cost rise = shares.of(p, sum.short_by());
      std::optional<Knowledge> known = try_to_raise(parts[p], rise, patience);
      if (!known && rise > 1) known = try_to_raise(parts[p], rise / 2, patience);
      if (known && sum.raise(parts[p], *known)) return;
    }
  }
}

// A share is an estimate, and one that is a little too high can take a hundred times as long. So
// the attempt gets only so many times the work of a view. What it finished stays in the table.
std::optional<Knowledge> Mean::try_to_raise(const Part& part, Cost rise, uint64_t patience) {
  Effort& effort = walker_.effort;
  const uint64_t &work = walker_.scanner.work, outer = effort.work;
  const uint64_t view = View::work_to_make(part.node.words.size(), walker_.shared.view.size());
  const uint64_t own = work + patience * view;
  if (own >= outer) return solve(part, part.known.bound + rise, EXACT);
  effort.work = own;
  try {
    const Knowledge known = solve(part, part.known.bound + rise, EXACT);
    return effort.work = outer, known;
  } catch (const Stopped&) {
    effort.work = outer;
    if (work <= own || work > outer) throw;
    return std::nullopt;
  }
}

// Raises a part's bound until it reaches beta or the stage `until`.
Knowledge Mean::solve(const Part& part, Cost beta, Stage until) {
  const Node& node = part.node;
  const size_t width = walker_.effort.width;
  Knowledge known = part.known;
  auto enough = [&] { return known.stage >= until || known.bound >= beta; };
  auto learn = [&](Knowledge more) {
    known = {std::max(known.bound, more.bound), more.stage, more.guess};
    table_.store(part.key, node.words.size(), known);
  };
  if (known.stage == TRIVIAL && node.words.size() <= CANDIDATE_STAGE_WORDS)
    learn(try_candidates(node));
  else if (until == CANDIDATES_TRIED)
    return known;
  if (!enough() && known.stage < SCANNED) {
    node.view->scan(node, {prices_, beta, 1, known.bound}, walker_.scanner, lowest_);
    learn(lowest_.empty() ? Knowledge{beta, beta == LOST ? EXACT : CANDIDATES_TRIED}
                          : Knowledge{lowest_[0].floor, SCANNED, lowest_[0].guess});
  }
  if (enough()) return known;
  if (!width) return learn(branch(node, known, beta)), known;

  // A narrow search may miss the best guess, so what it finds is kept apart.
  Key key = part.key ^ Key::of(WIDTH, width);
  Knowledge narrow;
  if (table_.find(key, narrow) && (narrow.stage == EXACT || narrow.bound >= beta)) return narrow;
  narrow = branch(node, known, beta);
  bool meets_floor = narrow.stage == EXACT && narrow.bound == known.bound;
  table_.store(meets_floor ? part.key : key, node.words.size(), narrow);
  return narrow;
}

Knowledge Mean::solve_afresh(const Node& node, Cost beta) {
  Part part{node, 0, trivial(node), walker_.key_of(node)};
  if (node.words.size() < 3) return part.known;
  table_.find(part.key, part.known);
  return solve(part, beta, EXACT);
}

// Any other guess costs at least 2 for each word, so a candidate whose floor is no higher than
// that has the lowest floor of all, without a scan.
Knowledge Mean::try_candidates(const Node& node) {
  problem_.lay_out(node.words, answers_);
  auto floor = [&](Weight clashed, Weight own) {
    return prices_.floor(node.weight, node.left, node.weight - clashed, own);
  };
  Knowledge best{floor(0, 0), CANDIDATES_TRIED};
  Cost cut = std::min(best.bound + 1, LOST);
  for (Word word : node.words) {
    const Weight own = problem_.weights[word];
    const Weight need = prices_.reach_needed(node.weight, node.left, own, cut);
    if (need > node.weight) break;
    const Guess guess = problem_.candidates[word];
    if (!problem_.is_likely_enough(word, node.words) && problem_.restricted[guess]) continue;
    const Pattern* row = answers_.patterns(*problem_.kernels, problem_.spell(guess));
    Weight clashed = 0;
    size_t clashes = 0;
    stamp_++, walker_.scanner.work += 40;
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

// Tries guesses in the order of their floors. The first few usually set a tight mark for the rest.
Knowledge Mean::branch(const Node& node, Knowledge scanned, Cost beta) {
  auto frame = walker_.enter(node);
  const size_t width = walker_.effort.width;
  std::vector<Contender>& contenders = frame->contenders;
  Trial trial{scanned.bound, {beta, SCANNED, scanned.guess}};
  std::vector<Guess> tried{scanned.guess};
  auto list = [&](size_t most) {  // says whether that is all of them
    node.view->scan(node, {prices_, trial.best.bound, most}, walker_.scanner, contenders);
    const bool is_complete = contenders.size() < most;
    if (most == ALL && contenders.size() >= thresholds.many_contenders) drop_dominated(frame);
    std::erase_if(contenders,
                  [&](const Contender& one) { return std::ranges::count(tried, one.guess); });
    return is_complete;
  };
  contenders.assign(1, {scanned.bound, scanned.guess, 0});
  if (!try_each(frame, contenders, trial) || width == 1) return trial.best;
  if (width) return list(width), try_each(frame, contenders, trial), trial.best;

  // Under a loose mark, a full list would be long, so it waits until a few guesses tighten it.
  const Cost reach = 3 * Cost{node.weight} - trial.least;
  const bool is_loose = trial.best.bound - trial.least >= reach / 2;
  const bool is_complete = list(is_loose ? thresholds.first_tries : ALL);
  const size_t first = std::min(contenders.size(), thresholds.first_tries);
  if (!try_each(frame, std::span(contenders).first(first), trial)) return trial.best;
  if (is_complete && first == contenders.size()) return trial.best;

  // To ask only whether it can be won is far quicker than to see every guess lose.
  const bool seems_lost = prices_.penalty == LOST && trial.best.stage != EXACT &&
                          trial.losers > (node.left <= TIGHT ? 0 : first);
  if (seems_lost && guarantee_.decide(node) == Verdict::LOST) return {LOST, EXACT};
  if (!is_complete) {
    for (const Contender& one : contenders) tried.push_back(one.guess);
    list(ALL);
  }
  try_the_rest(frame, std::span(contenders).subspan(is_complete ? first : 0), trial);
  return trial.best;
}

void Mean::try_the_rest(Frame& frame, std::span<const Contender> rest, Trial& trial) {
  Node& node = frame.node;
  const int threads = walker_.effort.threads;
  rest = {rest.begin(), std::ranges::lower_bound(rest, trial.best.bound, {}, &Contender::floor)};
  std::optional<View> view;
  if (needs_own_view(node, rest, trial.best.bound)) {
    std::vector<Guess> legal = node.view->legal_guesses(node, walker_.scanner);
    node.view = &view.emplace(problem_, node.words, std::move(legal), threads);
    walker_.scanner.work += view->work(), sub_views_made++;
  }
  if (threads > 1 && rest.size() * node.words.size() >= PARALLEL_STEPS)
    try_in_parallel(node, rest, trial);
  else
    try_each(frame, rest, trial);
}

void Mean::drop_dominated(Frame& frame) {
  std::vector<Guess> guesses;
  for (const Contender& one : frame.contenders) guesses.push_back(one.guess);
  walker_.scanner.work += 2000 + 30 * guesses.size() + 10 * frame.node.words.size();
  guesses = undominated(problem_, frame.node.words, std::move(guesses));
  size_t kept = 0;
  for (const Contender& one : frame.contenders)
    if (kept < guesses.size() && one.guess == guesses[kept]) frame.contenders[kept++] = one;
  frame.contenders.resize(kept);
}

// The further a guess's floor is below the mark, the more scans it takes to refute.
bool Mean::needs_own_view(const Node& node, std::span<const Contender> rest, Cost mark) const {
  if (node.words.size() < thresholds.view_words) return false;
  double shortfall = 0;
  for (const Contender& one : rest) shortfall += std::min<Cost>(mark - one.floor, node.weight);
  const size_t words = node.words.size(), legal = node.view->legal_count(node, walker_.scanner);
  return shortfall * words / node.weight * thresholds.view_saving >
         View::work_to_make(words, legal);
}

// False if no later guess can be better either.
bool Mean::try_each(Frame& frame, std::span<const Contender> contenders, Trial& trial) {
  for (const Contender& next : contenders) {
    if (std::max(next.floor, trial.least) >= trial.best.bound) return false;
    const Cost cost = evaluate(frame, next.guess, trial.best.bound);
    if (cost < trial.best.bound) trial.best = {cost, EXACT, next.guess};
    trial.losers += cost == LOST;
  }
  return trial.least < trial.best.bound;
}

void Mean::try_in_parallel(const Node& node, std::span<const Contender> contenders, Trial& trial) {
  std::atomic<size_t> next = 0;
  std::atomic<Cost> beta = trial.best.bound;
  std::mutex improving;
  team_([&](Mean& mean) {
    auto own_frame = mean.walker_.enter(node);
    for (size_t i; (i = next++) < contenders.size();) {
      const Cost to_beat = beta;
      if (std::max(contenders[i].floor, trial.least) >= to_beat) break;
      Cost cost = mean.evaluate(own_frame, contenders[i].guess, to_beat);
      if (cost >= to_beat) continue;
      std::lock_guard lock(improving);
      if (cost < trial.best.bound) trial.best = {beta = cost, EXACT, contenders[i].guess};
    }
  });
}

// Which of several equally good guesses a search meets first depends on its table and its threads.
Guess Mean::first_of_the_best(const Node& node, Knowledge best) {
  auto frame = walker_.enter(node);
  node.view->mark_legal(node, frame->untried);
  auto is_as_good = [&](Guess guess) {
    return guess == best.guess || evaluate(frame, guess, best.bound + 1) <= best.bound;
  };
  return *walker_.first_accepted(frame, prices_, best.bound + 1, is_as_good);
}

void Mean::follow(Opening opening, bool canonical, Lines& lines) {
  auto frame = walker_.enter(walker_.shared.root);
  walker_.open(frame, opening);
  auto choose = [&](Node& node) {
    const Knowledge best = solve_afresh(node, LOST);
    return canonical ? first_of_the_best(node, best) : best.guess;
  };
  auto depth = [&](const Part& part) {
    size_t longest = 0;
    for (Word word : part.node.words) longest = std::max(longest, lines[word].size());
    return int(longest - opening.size());
  };
  for (const Part& part : frame->parts) walker_.follow(part.node, choose, lines);
  // The deepest parts are given one guess less, for as long as that costs nothing. Where a loss is
  // allowed, a lower limit need not shorten them.
  int before = std::numeric_limits<int>::max();
  while (canonical && prices_.penalty != STOP && !frame->parts.empty()) {
    const int most = depth(*std::ranges::max_element(frame->parts, {}, depth));
    std::vector<Part> deepest;
    std::ranges::copy_if(frame->parts, std::back_inserter(deepest),
                         [&](const Part& part) { return depth(part) == most; });
    if (most < 3 || most >= before) return;
    before = most;
    for (size_t p = deepest.size(); p--;) {
      Node& node = deepest[p].node;
      const Cost cost = solve_afresh(node, LOST).bound;
      node.left = most - 1;
      if (solve_afresh(node, cost + 1).bound > cost) return;
      for (Word word : node.words) lines[word].resize(opening.size());
      walker_.follow(node, choose, lines);
    }
  }
}

}  // namespace wordbits
