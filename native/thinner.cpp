#include "thinner.hpp"

namespace wordbits {
namespace {

constexpr double FREE_WORDS = 20;  // the size of a subset grows with its loss in words, plus this
constexpr double AFTER_SUCCESS = 0.995, AFTER_FAILURE = 1.05;  // so one in eleven fails
constexpr double AFTER_NO_TRY = 0.9995;

}  // namespace

std::vector<Word> Thinner::thinned(const Node& node, Cost loss) {
  const double unit = FREE_WORDS + double(loss) * node.words.size() / node.weight;
  double& scale = scale_for(node);
  if (!scale) scale = 0.75 * node.words.size() / unit;
  const double least = std::max(scale * unit, node.left + 1.0);
  if (node.words.size() <= least) return scale *= AFTER_NO_TRY, std::vector<Word>();

  std::vector<uint32_t> counts = count_facts(problem_, node.words);
  auto holding = [&](Letter letter) { return counts[presence_of(problem_, letter)]; };
  std::vector<Letter> letters;
  for (size_t letter = 0; letter < problem_.alphabet; letter++)
    if (holding(letter)) letters.push_back(letter);
  std::ranges::stable_sort(letters, {}, holding);

  std::vector<Word> kept(node.words.begin(), node.words.end());
  for (Letter letter : letters) {
    if (kept.size() - holding(letter) < least) continue;
    std::erase_if(kept, [&](Word word) {
      const Letter* spelt = problem_.spell(problem_.candidates[word]);
      if (!std::count(spelt, spelt + problem_.length, letter)) return false;
      for_each_fact(spelt, problem_.length, [&](Fact fact) { counts[fact]--; });
      return true;
    });
  }
  if (kept.size() == node.words.size()) kept.clear();
  return kept;
}

void Thinner::learn(const Node& node, bool was_enough) {
  scale_for(node) *= was_enough ? AFTER_SUCCESS : AFTER_FAILURE;
}

}  // namespace wordbits
