#include "adversary.hpp"

#include <cmath>
#include <tuple>

namespace wordbits {
namespace {

// Of equal parts, the adversary keeps the one for which this is least.
std::tuple<int, int, Code> generosity(Code code) {
  int colours[3] = {};
  for (Code rest = code; rest; rest /= 3) colours[rest % 3]++;
  return {colours[2], colours[1], code};
}

}  // namespace

// No guess makes more parts than this. It is 0 if none makes `least`.
size_t AdversarySearch::most_parts(const Node& node, size_t least) {
  // A floor is 3 for each word, less 1 for each part, and 1 more for a candidate.
  const Cost all = 3 * Cost{node.weight};
  shared_.view.scan(node, {TURNS_ONLY, all - Cost(least) + 1, 1}, walker_.scanner, found_);
  return found_.empty() ? 0 : all - found_[0].floor;
}

// The words that the adversary keeps; or none, if they are more than `most` or lack the target.
std::vector<Word> AdversarySearch::reply(Frame& frame, Guess guess, size_t place, uint32_t most) {
  const WordSet words = frame.node.words;
  const size_t count = words.size();
  const Pattern* row = frame.answers.patterns(*problem().kernels, problem().spell(guess));
  walker_.scanner.work += 20 + count / 2;
  if (target_ != ANY) {  // the first pattern, which is all grey, is usually the commonest
    const Pattern own = row[place];
    uint32_t with_target = 0, grey = 0;
    for (size_t i = 0; i < count; i++) with_target += row[i] == own, grey += row[i] == 0;
    if (grey > with_target || with_target > most) return {};
    most = with_target;
  }

  uint32_t *sizes = sizes_.data(), largest = 0;
  size_t seen = 0;
  while (seen < count && largest <= most) largest = std::max(largest, ++sizes[row[seen++]]);
  walker_.scanner.work += 50 + 5 * seen;
  std::optional<Pattern> shown;
  for (size_t i = 0; i < seen; i++)
    if (std::exchange(sizes[row[i]], 0) == largest &&
        (!shown || generosity(frame.answers.code(row[i])) < generosity(frame.answers.code(*shown))))
      shown = row[i];
  if (largest > most || (target_ != ANY && row[place] != shown)) return {};

  std::vector<Word> kept(largest + 1);
  for (size_t i = 0, end = 0; i < count; i++) kept[end] = words[i], end += row[i] == *shown;
  kept.pop_back();
  return kept;
}

bool AdversarySearch::can_win(WordSet words, int guesses) {
  const size_t count = words.size();
  if (count == 1 && guesses) return line_.push_back(problem().candidates[words[0]]), true;
  if (guesses < 2) return false;
  walker_.check_budget();
  guesses = Walker::limit_for(count, guesses);
  Node node{words, Weight(count), guesses, nullptr, &shared_.view};
  const Key key = walker_.key_of(node);
  if (Knowledge hopeless; shared_.table.find(key, hopeless)) return false;

  // The last guess needs one word left, and each before it divides them by at most `parts`.
  node.left = 3;  // so that the scan reckons with no loss
  const double parts = most_parts(node, guesses == 2 ? count : 2);
  if (std::pow(parts, guesses - 1) >= count) {
    const size_t most = std::min<double>(count - 1, std::pow(parts, guesses - 2));
    const size_t place = std::ranges::find(words, target_) - words.begin();
    auto frame = walker_.enter(node);
    std::vector<std::pair<std::vector<Word>, Guess>> tries;
    for (Guess guess : problem().pool)
      if (std::vector<Word> kept = reply(frame, guess, place, most); !kept.empty())
        tries.emplace_back(std::move(kept), guess);
    std::ranges::stable_sort(tries, {}, [](const auto& one) { return one.first.size(); });
    for (const auto& [kept, guess] : tries)
      if (can_win(kept, guesses - 1)) return line_.push_back(guess), true;
  }
  shared_.table.store(key, count, {LOST, EXACT});
  return false;
}

std::optional<std::vector<Guess>> AdversarySearch::win_within(WordSet words, int guesses,
                                                              Effort effort) {
  walker_.effort = effort;
  line_.clear();
  std::optional<std::vector<Guess>> line;
  try {
    if (target_ == ANY || std::ranges::binary_search(words, target_)) can_win(words, guesses);
    line.emplace(line_.rbegin(), line_.rend());
  } catch (const Stopped&) {
  }
  walker_.earlier_work += std::exchange(walker_.scanner.work, 0);
  return line;
}

}  // namespace wordbits
