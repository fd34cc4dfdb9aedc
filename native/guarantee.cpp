#include "guarantee.hpp"

namespace wordbits {
namespace {

constexpr int DEEP = 4;  // a narrow search tries every guess where fewer than this are left
constexpr size_t PLAIN_WORDS = 12;   // a smaller part is searched without a look for traps in it
constexpr size_t SHRINK_WORDS = 24;  // a larger trap costs too much to cut down word by word

}  // namespace

Verdict Guarantee::decide(Node node) {
  if (node.words.size() <= size_t(node.left)) return Verdict::WON;
  if (node.left == 1) return Verdict::LOST;
  node.view = &shared_.view;
  const Key key = walker_.key_of(node) ^ Key::of(WINNABLE, 0);
  const Key narrow_key = key ^ Key::of(WIDTH, walker_.effort.width);
  Knowledge known;
  if (shared_.table.find(key, known)) return Verdict(known.bound);
  if (walker_.effort.width && shared_.table.find(narrow_key, known)) return Verdict::UNSURE;

  std::optional<Guess> winner;
  const Verdict verdict = node.left > 2        ? search(walker_.enter(node), winner)
                          : is_separable(node) ? Verdict::WON
                                               : Verdict::LOST;
  shared_.table.store(verdict == Verdict::UNSURE ? narrow_key : key, node.words.size(),
                      {Cost(verdict), EXACT});
  return verdict;
}

std::optional<Guess> Guarantee::winning_guess(const Node& node) {
  std::optional<Guess> winner;
  if (node.left > 1) search(walker_.enter(node), winner);
  return winner;
}

// With two guesses left, the first must tell all the words apart.
bool Guarantee::is_separable(const Node& node) {
  shared_.view.scan(node, {NEVER_LOSE, LOST, 1, LOST - 1}, walker_.scanner, found_);
  return !found_.empty();
}

Verdict Guarantee::search(Frame& frame, std::optional<Guess>& winner) {
  const Node& node = frame.node;
  const bool learns = !shared_.problem.any_restricted;
  const size_t width = node.left >= DEEP ? walker_.effort.width : 0;
  Verdict failure = Verdict::LOST;
  size_t tried = 0;
  auto give_up = [&](Verdict verdict) {
    failure = verdict;
    std::ranges::fill(frame.untried, 0);
  };
  shared_.view.mark_legal(node, frame.untried);
  winner = walker_.first_accepted(frame, NEVER_LOSE, LOST, [&](Guess guess) {
    walker_.check_budget();
    walker_.list_parts(frame, guess, node.left);
    if (tells_nothing(frame)) return false;
    const Verdict verdict = decide_all(frame.parts, &frame);
    if (verdict == Verdict::WON) return true;
    if (verdict == Verdict::UNSURE) failure = verdict;
    // Most nodes are won by their first guess, so the rest waits until that has failed.
    if (!tried++ && learns) {
      if (is_plainly_lost(node)) return give_up(Verdict::LOST), false;
      shared_.traps.any_within(node.words, node.left - 1, present_, [&](const Trap& trap) {
        walker_.scanner.work += frame.untried.size();
        return !trap.strike_guesses(node, shared_.view, frame.untried);
      });
    }
    if (tried == width) give_up(Verdict::UNSURE);
    return false;
  });
  return winner ? Verdict::WON : failure;
}

// Also strikes out the guesses of the `whole` that would fail in the same way.
Verdict Guarantee::decide_all(const std::vector<Part>& parts, Frame* whole) {
  auto lost = [&](const Node& node) {
    // Where a guess is allowed only as a candidate, fewer words can make a game harder.
    if (shared_.problem.any_restricted || node.left == 1) return Verdict::LOST;
    Trap trap = trap_of(node);
    if (whole) trap.strike_guesses(whole->node, shared_.view, whole->untried);
    shared_.traps.keep(std::move(trap));
    return Verdict::LOST;
  };
  for (const Part& part : parts) {
    if (part.node.left < 3 || part.node.words.size() < PLAIN_WORDS) break;
    if (shared_.problem.any_restricted) break;
    if (holds_a_trap(part.node)) return Verdict::LOST;
    if (!lost_family(part.node).empty()) return lost(part.node);
  }
  for (const Part& part : parts)
    if (Verdict verdict = decide(part.node); verdict != Verdict::WON)
      return verdict == Verdict::LOST ? lost(part.node) : verdict;
  return Verdict::WON;
}

bool Guarantee::is_plainly_lost(const Node& node) {
  return !shared_.problem.any_restricted && (holds_a_trap(node) || !lost_family(node).empty());
}

bool Guarantee::holds_a_trap(const Node& node) {
  walker_.scanner.work += 20 * node.words.size();
  return shared_.traps.any_within(node.words, node.left, present_,
                                  [&](const Trap& trap) { return trap.is_sprung(node); });
}

std::vector<Word> Guarantee::lost_family(const Node& node) {
  walker_.scanner.work += 30 * node.words.size();
  for (std::vector<Word>& family : shared_.families().within(node.words, node.left + 1, counts_))
    if (is_lost_subset(node, family)) return std::move(family);
  return {};
}

bool Guarantee::is_lost_subset(const Node& node, WordSet words) {
  Node subset = node;
  subset.words = words, subset.weight = shared_.problem.weight_of(words);
  return decide(subset) == Verdict::LOST;
}

Trap Guarantee::trap_of(const Node& node) {
  Node core = node;
  std::vector<Word> words(node.words.begin(), node.words.end()), rest;
  for (core.words = words; !(rest = lost_family(core)).empty(); core.words = words = rest);
  const bool cheap = node.left <= 2 || (node.left == 3 && words.size() <= SHRINK_WORDS);
  for (size_t batch = words.size() / 2; cheap && batch; batch /= 2)
    for (size_t first = 0; first + batch <= words.size();) {
      rest = words;
      rest.erase(rest.begin() + first, rest.begin() + first + batch);
      is_lost_subset(node, rest) ? void(words.swap(rest)) : void(first += batch);
    }
  core.words = words;
  walker_.scanner.work += shared_.view.size() / 8 + 100 * words.size();
  return {shared_.problem, core};
}

}  // namespace wordbits
