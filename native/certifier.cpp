#include "certifier.hpp"

#include <stdexcept>

namespace wordbits {
namespace {

constexpr size_t TRAP_BYTES = size_t{1} << 30;
constexpr Cost NO_CLAIM = 1;  // true of every position, so it only leaves one

}  // namespace

Certifier::Certifier(Shared& shared)
    : shared_(shared), traps_(shared.words.size(), TRAP_BYTES), guesses_(1) {
  const Problem& problem = shared.problem;
  if (shared.view.size() < problem.pool.size())
    own_view_.emplace(problem, shared.words, problem.pool, 1, View::EVERY_GUESS);
}

std::optional<std::string> Certifier::steps(Opening opening, Cost bound,
                                            const KeepGoing& keep_going) {
  walker_.effort = {0, ~uint64_t{0}, 1, &keep_going};
  try {
    auto frame = walker_.enter(shared_.root);
    const Opened opened = walker_.open(frame, opening);
    if (!opened.lost) refute(frame->parts, opening, opened.turns, bound);
  } catch (const Stopped&) {
    return std::nullopt;
  }
  return std::exchange(out_, {});
}

// The checker is at the node, and leaves it with a finite claim.
void Certifier::prove(const Node& node, Cost bound) {
  auto frame = walker_.enter(node);
  const Node whole = with_every_guess(node);
  whole.view->scan(whole, {NEVER_LOSE, bound, ALL}, walker_.scanner, frame->contenders);
  for (const Contender& next : frame->contenders) {
    walker_.list_parts(frame, next.guess, 1);
    if (!tells_nothing(frame)) refute(frame->parts, {&next.guess, 1}, node.weight, bound);
  }
  write(CLAIM, bound);
}

// Claims enough of the parts, the largest of which is first, to bring them up to the bound.
void Certifier::refute(const std::vector<Part>& parts, Opening guesses, Cost spent, Cost bound) {
  walker_.check_budget();
  std::vector<Part> plan;  // with the bound that each is to get
  Cost total = spent;
  for (Part part : parts) {
    if (part.node.words.size() > 2) part.key = walker_.key_of(part.node);
    total = std::min(LOST, total + (part.known.bound = claimed(part)));
    if (part.node.words.size() > 2) plan.push_back(part);
  }
  if (total >= bound) return;
  const Cost short_by = bound == LOST ? LOST : plan_by_scans(plan, bound - total);
  if (short_by > 0) {
    if (std::ranges::any_of(plan, [&](const Part& part) { return holds_a_trap(part.node); }))
      return;
    std::vector<Part> searched = parts;
    if (bound == LOST || mean_.add_parts(searched, spent, bound, EXACT) == LOST)
      return void(prove_one_lost(plan, guesses));
    plan_by_search(plan, short_by);
  }
  for (const Part& part : plan) {
    if (part.known.bound <= claimed(part)) continue;
    enter(part, guesses);
    part.known.stage == SCANNED ? write(CLAIM, part.known.bound)
                                : prove(part.node, part.known.bound);
    claims_[part.key] = part.known.bound;
    leave(guesses);
  }
}

// Raises parts to their lowest floors, which need no further steps. Returns what is still missing.
Cost Certifier::plan_by_scans(std::vector<Part>& plan, Cost short_by) {
  for (Part& part : plan) {
    if (short_by <= 0) break;
    const Cost before = part.known.bound;
    Cost floor = before + short_by;
    if (auto found = floors_.find(part.key); found != floors_.end()) {
      floor = found->second;
    } else {
      part.node.view->scan(part.node, {NEVER_LOSE, floor, 1, before}, walker_.scanner, lowest_);
      if (!lowest_.empty()) floors_[part.key] = floor = lowest_[0].floor;
    }
    if (floor > before) part.known = {floor, SCANNED}, short_by -= floor - before;
  }
  return short_by;
}

// Each unit of a bound takes more steps than the last, so every part gives the same share of what
// the search has found for it.
void Certifier::plan_by_search(std::vector<Part>& plan, Cost short_by) {
  std::vector<Cost> room;
  double all_room = 0;
  for (const Part& part : plan) {
    Knowledge known{};
    shared_.table.find(part.key, known);
    all_room += room.emplace_back(std::clamp<Cost>(known.bound - part.known.bound, 0, short_by));
  }
  auto raise = [&](Part& part, Cost rise) {
    if ((rise = std::min(rise, short_by)) > 0)
      part.known = {part.known.bound + rise, TRIVIAL}, short_by -= rise;
  };
  const double share = short_by / std::max(all_room, 1.0);
  for (size_t p = plan.size(); p--;) raise(plan[p], std::min(room[p], Cost(share * room[p]) + 1));
  // The table may have forgotten some.
  for (size_t p = plan.size(); p-- && short_by;) {
    const Cost before = plan[p].known.bound;
    raise(plan[p], mean_.solve_afresh(plan[p].node, before + short_by).bound - before);
  }
  if (short_by) throw std::logic_error("the bound is not true");
}

// Claims a trap within one of the parts.
Trap Certifier::prove_one_lost(const std::vector<Part>& parts, Opening guesses) {
  auto lost = std::ranges::find_if(parts, [&](const Part& part) {
    return part.node.left > 2 && guarantee_.is_plainly_lost(part.node);
  });
  if (lost == parts.end())
    lost = std::ranges::find_if(
        parts, [&](const Part& part) { return guarantee_.decide(part.node) == Verdict::LOST; });
  if (lost == parts.end()) throw std::logic_error("the bound is not true");

  Node node = lost->node;
  std::vector<Word> within;
  shared_.traps.any_within(node.words, node.left, present_, [&](const Trap& known) {
    if (known.is_sprung(node) && (within.empty() || known.words.size() < within.size()))
      within = known.words;
    return false;
  });
  if (!within.empty()) node.words = within;
  Trap trap = guarantee_.trap_of(node);
  node.words = trap.words, node.weight = shared_.problem.weight_of(trap.words);

  enter(*lost, guesses);
  if (node.words.size() < lost->node.words.size()) {
    write(KEEP, node.words.size());
    auto place = lost->node.words.begin();
    for (Word word : node.words) {
      const auto found = std::find(place, lost->node.words.end(), word);
      write(found - std::exchange(place, found + 1));
    }
  }
  prove_lost(node);
  leave(guesses);
  claims_[walker_.key_of(node)] = LOST;
  traps_.keep(trap);
  return trap;
}

// The checker is at the node, and leaves it with the claim that it is lost.
void Certifier::prove_lost(const Node& node) {
  if (node.left > 2) {
    auto frame = walker_.enter(node);
    const Node whole = with_every_guess(node);
    auto strike = [&](const Trap& trap) {
      return !trap.strike_guesses(node, *whole.view, frame->untried);
    };
    whole.view->mark_legal(node, frame->untried);
    traps_.any_within(node.words, node.left - 1, present_, strike);
    frame->node = whole;
    walker_.first_accepted(frame, NEVER_LOSE, LOST, [&](Guess guess) {
      walker_.check_budget();
      walker_.list_parts(frame, guess, node.left);
      for (Part& part : frame->parts) part.node.view = &shared_.view;
      if (!tells_nothing(frame)) strike(prove_one_lost(frame->parts, {&guess, 1}));
      return false;
    });
  }
  write(CLAIM, 0);
}

// What the checker knows of a part: an earlier claim, or else the size rule.
Cost Certifier::claimed(const Part& part) const {
  const Node& node = part.node;
  if (node.words.size() > 2)
    if (auto found = claims_.find(part.key); found != claims_.end()) return found->second;
  return NEVER_LOSE.floor(node.weight, node.left, node.weight,
                          shared_.problem.weights[node.words[0]]);
}

bool Certifier::holds_a_trap(const Node& node) {
  return traps_.any_within(node.words, node.left, present_,
                           [&](const Trap& trap) { return trap.is_sprung(node); });
}

Node Certifier::with_every_guess(Node node) const {
  node.view = own_view_ ? &*own_view_ : &shared_.view;
  return node;
}

void Certifier::enter(const Part& part, Opening guesses) {
  for (Guess guess : guesses) {
    if (std::exchange(guesses_.back(), guess) != guess) write(GUESS, guess);
    write(ENTER, part.node.words[0]);
    guesses_.emplace_back();
  }
}

// After a part's own claim.
void Certifier::leave(Opening guesses) {
  for (size_t i = 1; i < guesses.size(); i++) write(CLAIM, NO_CLAIM);
  guesses_.resize(guesses_.size() - guesses.size());
}

void Certifier::write(uint64_t number) {
  for (; number >= 128; number /= 128) out_ += char(128 + number % 128);
  out_ += char(number);
}

}  // namespace wordbits
