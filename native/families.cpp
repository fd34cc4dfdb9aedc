#include "families.hpp"

#include <unordered_map>
#include <utility>

namespace wordbits {
namespace {

constexpr size_t MOST_FAMILIES = 3;  // for each number of blanks

}  // namespace

Families::Families(const Problem& problem) {
  for (int first = 0; first < problem.length; first++)
    for (int second = first; second < problem.length; second++) {
      Shape& shape = shapes_.emplace_back(Shape{first == second ? 1 : 2, {}});
      std::unordered_map<uint64_t, Word> heads;  // a clash of hashes would only join two families
      for (Word word = 0; word < problem.candidates.size(); word++) {
        const Letter* letters = problem.spell(problem.candidates[word]);
        uint64_t hash = 0;
        for (int i = 0; i < problem.length; i++)
          if (i != first && i != second) hash = hash * 0x10001 + letters[i];
        shape.heads.push_back(heads.try_emplace(hash, word).first->second);
      }
    }
}

std::vector<std::vector<Word>> Families::within(WordSet words, size_t least,
                                                std::vector<uint32_t>& counts) const {
  struct Found {
    const Shape* shape;
    Word head;
    size_t size;
  };
  std::vector<Found> found;
  counts.resize(shapes_[0].heads.size());
  for (const Shape& shape : shapes_) {
    for (Word word : words) counts[shape.heads[word]]++;
    for (Word word : words)
      if (size_t size = std::exchange(counts[shape.heads[word]], 0);
          size >= least + shape.blanks - 1 && size < words.size())
        found.push_back({&shape, shape.heads[word], size});
  }
  std::ranges::stable_sort(found, [](const Found& a, const Found& b) {
    return std::pair(a.shape->blanks, b.size) < std::pair(b.shape->blanks, a.size);
  });
  std::vector<std::vector<Word>> families;
  size_t taken[3] = {};
  for (const Found& one : found)
    if (taken[one.shape->blanks]++ < MOST_FAMILIES)
      std::ranges::copy_if(words, std::back_inserter(families.emplace_back()),
                           [&](Word word) { return one.shape->heads[word] == one.head; });
  return families;
}

}  // namespace wordbits
