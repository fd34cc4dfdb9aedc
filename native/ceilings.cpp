#include "ceilings.hpp"

#include <cstring>
#include <numeric>

#include "hard_mode.hpp"
#include "thresholds.hpp"

namespace wordbits {
namespace {

constexpr size_t PAIRED_TRAITS = 20;

constexpr auto lower = [](Level a, Level b) { return std::min(a, b); };

}  // namespace

Ceilings::Ceilings(const Problem& problem, WordSet words, Measure measure)
    : words_(words.begin(), words.end()),
      measure_(std::move(measure)),
      traits_of_(problem.candidates.size()) {
  std::vector<std::vector<Word>> holders(fact_count(problem));
  for (Word word : words)
    for_each_fact(problem.spell(problem.candidates[word]), problem.length,
                  [&](Fact fact) { holders[fact].push_back(word); });

  // Few large nodes share a rare trait, and a very common one says little.
  auto is_useful = [&](size_t size) {
    return traits_.size() < MOST_TRAITS && size > words.size() / 64 && size < words.size() * 3 / 4;
  };
  for (const std::vector<Word>& holding : holders)
    for (bool lacking : {false, true}) {
      const size_t size = lacking ? words.size() - holding.size() : holding.size();
      if (!is_useful(size)) continue;
      if (lacking)
        for (Word word : words) traits_of_[word].set(traits_.size());
      for (Word word : holding) traits_of_[word].flip(traits_.size());
      traits_.emplace_back().size = size;
    }

  // Two common traits together rule out far more than each does alone.
  std::vector<size_t> common(traits_.size());
  std::iota(common.begin(), common.end(), 0);
  std::ranges::stable_sort(common, std::greater(), [&](size_t t) { return traits_[t].size; });
  common.resize(std::min<size_t>(common.size(), PAIRED_TRAITS));
  for (size_t i = 0; i < common.size(); i++)
    for (size_t j = 0; j < i; j++) {
      auto has_both = [&](Word word) {
        return traits_of_[word][common[i]] && traits_of_[word][common[j]];
      };
      const size_t size = std::ranges::count_if(words, has_both);
      if (!is_useful(size) || size == traits_[common[i]].size) continue;
      for (Word word : words) traits_of_[word][traits_.size()] = has_both(word);
      traits_.emplace_back().size = size;
    }
}

void Ceilings::find(WordSet words, InForce& found) const {
  Traits shared = ~Traits{};
  for (Word word : words) shared &= traits_of_[word];
  found.clear();
  for (size_t t = 0; t < traits_.size(); t++) {
    if (!shared[t] || !is_measured(t, words.size())) continue;
    const Trait& trait = traits_[t];
    if (found.levels_.empty()) found.tops_ = trait.tops;
    std::ranges::transform(found.tops_, trait.tops, found.tops_.begin(), lower);
    found.levels_.push_back(trait.levels.data());
  }
}

// Only the one thread that passes the mark measures it.
bool Ceilings::is_measured(size_t t, size_t scanned) const {
  Trait& trait = traits_[t];
  if (trait.measured.load(std::memory_order_acquire)) return true;
  const size_t before = trait.scanned.fetch_add(scanned), mark = thresholds.patience * trait.size;
  if (before >= mark || before + scanned < mark) return false;
  std::vector<Word> holding;
  std::ranges::copy_if(words_, std::back_inserter(holding),
                       [&](Word word) { return traits_of_[word][t]; });
  trait.levels = measure_(holding), ceilings_measured++;
  for (auto block = trait.levels.begin(); block != trait.levels.end(); block += BLOCK)
    trait.tops.push_back(*std::max_element(block, block + BLOCK));
  trait.measured.store(true, std::memory_order_release);
  return true;
}

uint64_t Ceilings::InForce::look_into(size_t block, Level least) const {
  typedef Level Sixteen __attribute__((vector_size(16), aligned(1), may_alias));
  Sixteen lowest[BLOCK / 16];
  for (Sixteen& some : lowest) some = ~Sixteen{};
  for (const Level* levels : levels_)
    for (size_t i = 0; i < BLOCK / 16; i++) {
      const Sixteen more = ((const Sixteen*)(levels + block * BLOCK))[i];
      lowest[i] = more < lowest[i] ? more : lowest[i];
    }
  for (Sixteen& some : lowest) some = Sixteen(some >= least) & 1;
  uint64_t flags[BLOCK / 8], lanes = 0;
  std::memcpy(flags, lowest, BLOCK);
  for (size_t i = 0; i < BLOCK / 8; i++)
    lanes |= flags[i] * 0x0102040810204080 >> 56 << 8 * i;  // gathers the low bit of each byte
  return lanes;
}

}  // namespace wordbits
