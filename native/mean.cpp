#include "mean.hpp"

#include <bit>
#include <cmath>

#include "thresholds.hpp"

namespace wordbits {
namespace {

constexpr size_t CANDIDATE_STAGE_WORDS = 16;  // beyond this no candidate splits a set cleanly
constexpr size_t PARALLEL_STEPS = 4000;       // from here on, more threads pay for themselves
constexpr int TIGHT = 3;  // with so few guesses left, a part that is lost is often the refutation
constexpr size_t SHARING_WORDS = 20;               // smaller parts are solved outright
constexpr double SLOPE = 0.07, HARD_SLOPE = 0.13;  // guesses a word, by the log of a part's size

// How far to raise the first of these parts, the smallest, when all together are `short_by` from
// refuting a guess. Each unit of a bound costs more than the last, and more in a larger part, so
// the shares are those at which the next unit would cost about the same in each.
Cost share_of_first(std::span<const Part> parts, Cost short_by, double slope) {
  double weight = 0, handicap = 0, level = 0;
  const double smallest = parts[0].node.words.size();
  for (const Part& part : parts) {
    if (part.known.stage == EXACT) continue;
    const double start = slope * std::log(part.node.words.size() / smallest);
    if (weight && level <= start) break;
    weight += part.node.weight, handicap += part.node.weight * start;
    level = (short_by + handicap) / weight;
  }
  return std::min<Cost>(short_by, Cost(level * parts[0].node.weight) + 1);
}

}  // namespace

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
  return add_parts(frame->parts, opened.turns + prices_.forfeit(opened.lost), beta, until);
}

Cost Mean::add_parts(std::vector<Part>& parts, Cost spent, Cost beta, Stage until) {
  Cost total = std::min(LOST, spent);
  for (Part& part : parts) total = std::min(LOST, total + (part.known = trivial(part.node)).bound);
  std::erase_if(parts, [](const Part& part) { return part.node.words.size() < 3; });
  if (total >= beta) return total;
  if (beta == LOST && until == EXACT && !can_be_won(parts)) return LOST;
  return raise_parts(parts, total, beta, until);
}

Cost Mean::evaluate(Frame& frame, Guess guess, Cost beta) {
  walker_.check_budget();
  const Node& node = frame.node;
  Cost total = node.weight;
  frame.parts.clear();
  walker_.split(frame, guess, [&](WordSet words, Code pattern) {
    const Node part{words, problem_.weight_of(words),
                    Walker::limit_for(words.size(), node.left - 1), nullptr, node.view};
    const Knowledge known = trivial(part);
    total =
        std::min(LOST, total + known.bound + (node.left == 1 ? prices_.forfeit(part.weight) : 0));
    if (words.size() >= 3) frame.parts.push_back({part, pattern, known});
  });
  if (total >= beta) return total;
  if (tells_nothing(frame)) return LOST;
  walker_.bind_parts(frame, guess);
  return raise_parts(frame.parts, total, beta, EXACT);
}

// `total` includes the bound of each part.
Cost Mean::raise_parts(std::vector<Part>& parts, Cost total, Cost beta, Stage until) {
  auto raise = [&](Part& part, Knowledge known) {
    known.bound = std::max(known.bound, part.known.bound);
    total = std::min(LOST, total + known.bound - part.known.bound);
    part.known = known;
    return total >= beta;
  };
  for (Part& part : parts) table_.prefetch(part.key = walker_.key_of(part.node));
  for (Part& part : parts)
    if (Knowledge known; table_.find(part.key, known) && raise(part, known)) return total;

  auto refuted_by = [&](Stage stage, bool shared = false) {
    for (size_t p = 0; p < parts.size(); p++) {
      Part& part = parts[p];
      if (part.known.stage >= stage) continue;
      Cost rise = beta - total;
      if (shared && part.node.words.size() >= SHARING_WORDS)
        rise = share_of_first(std::span(parts).subspan(p), rise,
                              problem_.binding() ? HARD_SLOPE : SLOPE);
      if (raise(part, solve(part, beta == LOST ? LOST : part.known.bound + rise, stage)))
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
  if (!problem_.binding() && !parts.empty() && parts[0].node.left <= TIGHT && !can_be_won(parts))
    return LOST;
  // Then search, from the smallest up. A little from each of several large parts refutes a guess
  // far sooner than the whole cost of one.
  std::reverse(parts.begin(), parts.end());
  if (beta < LOST && !walker_.effort.width && refuted_by(EXACT, true)) return total;
  refuted_by(EXACT);
  return total;
}

// To ask only this is far quicker than to find out in the course of a search for the mean.
bool Mean::can_be_won(const std::vector<Part>& parts) {
  return prices_.penalty != LOST || walker_.effort.width ||
         guarantee_.decide_all(parts) == Verdict::WON;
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

// Tries guesses in the order of their floors, in ever larger batches.
Knowledge Mean::branch(const Node& node, Knowledge scanned, Cost beta) {
  auto frame = walker_.enter(node);
  const Effort& effort = walker_.effort;
  Scanner& scanner = walker_.scanner;
  std::vector<Contender>& contenders = frame->contenders;
  const Cost least = scanned.bound;
  Knowledge best{beta, SCANNED, scanned.guess};
  auto list = [&](size_t most) {
    frame->node.view->scan(frame->node, {prices_, best.bound, most}, scanner, contenders);
  };
  auto try_listed = [&](size_t most) {
    for (const Contender& next : contenders) {
      if (std::max(next.floor, least) >= best.bound) break;
      if (most != 1 && next.guess == scanned.guess) continue;
      if (Cost cost = evaluate(frame, next.guess, best.bound); cost < best.bound)
        best = {cost, EXACT, next.guess};
    }
  };
  contenders.assign(1, {least, scanned.guess, 0});
  try_listed(1);
  if (best.bound <= least || effort.width == 1) return best;

  const size_t batch = effort.width ? effort.width : thresholds.first_tries;
  list(batch);
  try_listed(batch);
  if (effort.width || contenders.size() < batch) return best;
  if (std::max(contenders.back().floor, least) >= best.bound) return best;

  list(ALL);
  std::optional<View> view;
  if (node.words.size() >= thresholds.view_words &&
      contenders.size() >= thresholds.view_contenders) {
    std::vector<Guess> legal = node.view->legal_guesses(node, scanner);
    frame->node.view = &view.emplace(problem_, node.words, std::move(legal), effort.threads);
    scanner.work += view->work(), sub_views_made++;
    list(ALL);
  }
  if (effort.threads > 1 && contenders.size() * node.words.size() >= PARALLEL_STEPS)
    return try_in_parallel(frame, least, best);
  try_listed(ALL);
  return best;
}

Knowledge Mean::try_in_parallel(const Frame& frame, Cost least, Knowledge best) {
  const std::vector<Contender>& contenders = frame.contenders;
  std::atomic<size_t> next = 0;
  std::atomic<Cost> beta = best.bound;
  std::mutex improving;
  team_(walker_.effort, [&](Mean& mean) {
    auto own_frame = mean.walker_.enter(frame.node);
    for (size_t i; (i = next++) < contenders.size();) {
      const Cost to_beat = beta;
      if (std::max(contenders[i].floor, least) >= to_beat) break;
      Cost cost = mean.evaluate(own_frame, contenders[i].guess, to_beat);
      if (cost >= to_beat) continue;
      std::lock_guard lock(improving);
      if (cost < best.bound) best = {beta = cost, EXACT, contenders[i].guess};
    }
  });
  return best;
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
  // The deepest parts are given one guess less, for as long as that costs nothing.
  while (canonical && !frame->parts.empty()) {
    const int most = depth(*std::ranges::max_element(frame->parts, {}, depth));
    std::vector<Part> deepest;
    std::ranges::copy_if(frame->parts, std::back_inserter(deepest),
                         [&](const Part& part) { return depth(part) == most; });
    std::vector<Part> shorter = deepest;
    for (Part& part : shorter) part.node.left = most - 1;
    if (most < 3 || !can_be_won(shorter)) return;
    for (size_t p = deepest.size(); p--;) {
      const Cost cost = solve_afresh(deepest[p].node, LOST).bound;
      if (solve_afresh(shorter[p].node, cost + 1).bound > cost) return;
      for (Word word : shorter[p].node.words) lines[word].resize(opening.size());
      walker_.follow(shorter[p].node, choose, lines);
    }
  }
}

}  // namespace wordbits
