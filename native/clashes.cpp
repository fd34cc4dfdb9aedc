#include "clashes.hpp"

#include <cstring>

namespace wordbits {

void Clashes::pair_up(const Problem& problem, WordSet words, const Answers& answers,
                      size_t stride) {
  const Columns& columns = answers.columns();
  const size_t count = words.size(), length = problem.length;
  const size_t neighbours = 3 + count / 16;
  uint16_t sketches[2 * PADDING]{}, nearest[MOST_NEIGHBOURS * PADDING];
  for (size_t w = 0; w < count; w++) {
    Spelling& word = spellings_[w];
    std::memset(word.copies, 0, sizeof word.copies);
    uint32_t sketch = 0;
    for (size_t i = 0; i < length; i++) {
      const Letter letter = word.letters[i] = columns.letters[i * PADDING + w];
      const size_t earlier = word.earlier[i] = word.copies[letter]++;
      word.placed[i] = (2 * length * letter + i) * stride;
      word.counted[i] = (2 * length * letter + length + earlier) * stride;
      sketch |= 1u << (earlier ? 31 - letter % 4 : letter % 32);  // roughly, its letters
    }
    sketches[w] = uint16_t(sketch), sketches[PADDING + w] = sketch >> 16;
  }
  problem.kernels->nearest(columns, sketches, neighbours, nearest);
  length == 5 ? list_differences<5>(length, count, neighbours, nearest)
              : list_differences<0>(length, count, neighbours, nearest);
}

// The later words have the nearer neighbours, so they go first.
template <int LENGTH>
void Clashes::list_differences(int length, size_t count, size_t neighbours,
                               const uint16_t* nearest) {
  Difference* next = differences_;
  // A guess that places a letter has that letter, so the other word's lack of it says enough.
  auto add_lacked = [&](const Spelling& word, const Spelling& other, uint32_t* __restrict facts) {
    for (int i = 0; i < (LENGTH ? LENGTH : length); i++) {
      const uint8_t copies = other.copies[word.letters[i]];
      *facts = word.counted[i], facts += copies <= word.earlier[i];
      *facts = word.placed[i], facts += (copies != 0) & (word.letters[i] != other.letters[i]);
    }
    return facts;
  };
  words_ = 0;
  for (size_t w = count; --w;) {
    for (size_t k = 0; k < std::min(neighbours, w); k++) {
      const Spelling &word = spellings_[w], &other = spellings_[nearest[k * PADDING + w] % 256];
      uint32_t facts[4 * MAX_LENGTH + Difference::MOST_FACTS];
      facts[0] = 0;
      uint32_t* end = add_lacked(other, word, add_lacked(word, other, facts));
      std::fill_n(end, Difference::MOST_FACTS, facts[0]);
      std::copy_n(facts, Difference::MOST_FACTS, next->facts);
      next->count = end - facts;
      next += next->count <= Difference::MOST_FACTS;  // or else nearly every guess parts them
    }
    ends_[words_++] = next - differences_;
  }
}

}  // namespace wordbits
