#include "losses.hpp"

#include "thresholds.hpp"

namespace wordbits {
namespace {

constexpr Prices LOSSES_ONLY{0, 1};  // for two guesses left
constexpr int KEPT_LEFT = 3;         // with fewer left, a scan is quicker than a look for a trap

}  // namespace

Cost Losses::lost_weight(Opening opening, Cost beta) {
  walker_.check_budget();
  auto frame = walker_.enter(walker_.shared.root);
  const Opened opened = walker_.open(frame, opening);
  return opened.lost ? opened.lost : add_parts(frame->parts, beta, nullptr);
}

Cost Losses::worst_case(Opening opening, Cost beta) {
  walker_.check_budget();
  const Problem& problem = walker_.problem;
  auto frame = walker_.enter(walker_.shared.root);
  const Opened opened = walker_.open(frame, opening);
  const Cost too_many = problem.penalty == LOST ? problem.left + 1 : LOST;
  Cost worst = frame->parts.empty() ? opened.last_win : opening.size() + 1;
  for (; worst < std::min(beta, too_many); worst++) {
    for (Part& part : frame->parts)
      part.node.left = Walker::limit_for(part.node.words.size(), worst - opening.size());
    if (guarantee_.decide_all(frame->parts) == Verdict::WON) return worst;
  }
  return worst >= too_many ? LOST : worst;
}

// The parts have a guess left, or more, and the largest is first. If one part loses `beta` by
// itself, that also strikes out every guess of the `whole` that leaves it in one piece.
Cost Losses::add_parts(const std::vector<Part>& parts, Cost beta, Frame* whole) {
  // Where a guess is allowed only as a candidate, fewer words can make a game harder.
  const bool learns = !walker_.problem.any_restricted && !walker_.effort.width && beta < LOST;
  if (learns && !parts.empty() && parts[0].node.left >= KEPT_LEFT &&
      (holds_a_costly_trap(parts[0].node, beta) || subset_loses(parts[0].node, beta, whole)))
    return beta;
  Cost total = 0;
  for (const Part& part : parts) {
    if (total >= beta) break;
    const Cost loss = solve(part.node, beta - total).bound;
    if (learns && loss >= beta && part.node.left > 1) keep_trap(part.node, loss, whole);
    total += loss;
  }
  return total;
}

bool Losses::holds_a_costly_trap(const Node& node, Cost loss) {
  walker_.scanner.work += 50 * node.words.size();
  return walker_.shared.costly_traps.any_within(
      node.words, node.left, present_, [&](const Trap& trap) {
        return trap.loss >= loss && trap.is_sprung(node) && ++costly_traps_met;
      });
}

bool Losses::subset_loses(const Node& node, Cost loss, Frame* whole) {
  walker_.scanner.work += 10 * node.words.size();
  const std::vector<Word> words = thinner_.thinned(node, loss);
  if (words.empty()) return false;
  Node subset = node;
  subset.words = words, subset.weight = walker_.problem.weight_of(words);
  const Cost found = solve(subset, loss).bound;
  thinner_.learn(node, found >= loss);
  if (found >= loss) keep_trap(subset, found, whole);
  return found >= loss;
}

void Losses::keep_trap(const Node& node, Cost loss, Frame* whole) {
  if (!whole && node.left < KEPT_LEFT) return;
  walker_.scanner.work += 1000 + 20 * node.words.size();
  Trap trap(walker_.problem, node, loss);
  if (whole) trap.strike_guesses(whole->node, *whole->node.view, whole->untried);
  if (node.left >= KEPT_LEFT) walker_.shared.costly_traps.keep(std::move(trap));
}

// The guess is given only where some weight is lost.
Knowledge Losses::solve(const Node& node, Cost beta) {
  const Problem& problem = walker_.problem;
  Table& table = walker_.shared.table;
  if (node.words.size() <= size_t(node.left)) return {0, EXACT};
  if (node.left == 1)
    return {node.weight - problem.weights[node.words[0]], EXACT, problem.candidates[node.words[0]]};

  const size_t width = node.left > 2 ? walker_.effort.width : 0;
  const Key key = walker_.key_of(node) ^ Key::of(WIDTH, width);
  Knowledge known{0, TRIVIAL};
  if (table.find(key, known) && (known.stage == EXACT || known.bound >= beta)) return known;
  if (node.left == 2) {
    node.view->scan(node, {LOSSES_ONLY, beta, 1}, walker_.scanner, found_);
    known = found_.empty() ? Knowledge{beta, SCANNED}
                           : Knowledge{found_[0].floor, EXACT, found_[0].guess};
  } else if (!known.bound && guarantee_.decide(node) == Verdict::WON) {
    known = {0, EXACT};
  } else {
    const Cost least = std::max<Cost>(known.bound, problem.weights[node.words.back()]);
    known = least >= beta ? Knowledge{least, SCANNED} : branch(node, least, beta);
  }
  table.store(key, node.words.size(), known);
  return known;
}

Knowledge Losses::branch(const Node& node, Cost least, Cost beta) {
  auto frame = walker_.enter(node);
  Knowledge best{beta, SCANNED};
  size_t tried = 0;
  node.view->mark_legal(node, frame->untried);
  walker_.first_accepted(frame, TURNS_ONLY, LOST, [&](Guess guess) {
    walker_.check_budget();
    walker_.list_parts(frame, guess, node.left);
    if (tells_nothing(frame)) return false;
    if (Cost cost = add_parts(frame->parts, best.bound, frame.get()); cost < best.bound)
      best = {cost, EXACT, guess};
    return best.bound <= least || ++tried == walker_.effort.width;
  });
  return best;
}

void Losses::follow(Opening opening, Lines& lines) {
  Cost limit = walker_.problem.left;
  if (walker_.problem.goal == Goal::WORST && (limit = worst_case(opening, LOST)) == LOST)
    walker_.effort.width = 0, limit = worst_case(opening, LOST);
  if (limit == LOST) return lines.clear();
  auto frame = walker_.enter(walker_.shared.root);
  walker_.open(frame, opening);
  auto next_guess = [&](Node& node) { return choose(node, lines[node.words[0]].size(), limit); };
  for (const Part& part : frame->parts) walker_.follow(part.node, next_guess, lines);
}

Guess Losses::choose(Node& node, int played, int limit) {
  const Problem& problem = walker_.problem;
  auto winner_within = [&](int guesses) {
    node.left = Walker::limit_for(node.words.size(), guesses - played);
    return guarantee_.winning_guess(node);
  };
  // Past the goal's limit, a game is still won within the rules' if it can be.
  const bool is_late = played >= limit;
  if (auto guess = winner_within(is_late ? limit + problem.overtime : limit)) return *guess;
  if (is_late) return *winner_within(0);
  if (problem.goal == Goal::LOSSES && (node.left <= 2 || guarantee_.decide(node) != Verdict::WON))
    return (node.left <= 2 ? solve(node, LOST)
                           : branch(node, problem.weights[node.words.back()], LOST))
        .guess;
  // It was a wider search that won this node.
  const size_t width = std::exchange(walker_.effort.width, 0);
  const Guess guess = *winner_within(limit);
  walker_.effort.width = width;
  return guess;
}

}  // namespace wordbits
