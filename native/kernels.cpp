// Written once over the compiler's vector types. Everything but the table at the end has internal
// linkage, and no library template is used, so no wide instruction leaks into another copy.
#include "kernels.hpp"

#include "clash_kernel.hpp"
#include "lanes.hpp"
#include "reach_kernel.hpp"

namespace wordbits {
namespace {

// One answer a lane, in Shorts, or in Bytes where a pattern and the guess's letters fit.
struct InShorts {
  using Lanes = Shorts;
  static constexpr size_t COUNT = SHORT_LANES;
  static Shorts splat(Letter letter) { return Shorts{} + letter; }
  static Shorts load(const Letter* at) { return *(const Shorts*)at; }
  static void store(Shorts patterns, Pattern* at) { *(Shorts*)at = patterns; }
};

#ifdef WORDBITS_NARROWS
struct InBytes {
  using Lanes = Bytes;
  static constexpr size_t COUNT = VECTOR_BYTES;
  static Bytes splat(Letter letter) { return Bytes{} + uint8_t(letter); }
  static Bytes load(const Letter* at) {
    return narrowed(*(const Shorts*)at, *(const Shorts*)(at + SHORT_LANES));
  }
  static void store(Bytes patterns, Pattern* at) {
    *(Shorts*)at = first_half(patterns), *(Shorts*)(at + SHORT_LANES) = second_half(patterns);
  }
};
#endif

// LENGTH is 0 where it is known only at run time. A comparison gives -1 where it holds.
template <class Way, int LENGTH, bool REPEATS>
void patterns_by_lane(const Letter* guess, const Columns& answers, Pattern* out) {
  using Lanes = typename Way::Lanes;
  const int length = LENGTH ? LENGTH : answers.length;
  const Letter* const letters = answers.letters;
  const size_t stride = answers.stride, count = answers.count;
  Lanes wanted[MAX_LENGTH]{}, answer[MAX_LENGTH]{};
  for (int i = 0; i < length; i++) wanted[i] = Way::splat(guess[i]);

  for (size_t first = 0; first < count; first += Way::COUNT) {
    Lanes pattern{};
    for (int i = 0; i < length; i++) answer[i] = Way::load(letters + i * stride + first);
    for (int i = 0; i < length; i++) {
      const Lanes green = Lanes(answer[i] == wanted[i]);
      Lanes shown = green;
      if constexpr (REPEATS) {
        // The answer's copies go first to earlier tiles with this letter, and to later greens.
        Lanes copies{}, taken{};
        for (int j = 0; j < length; j++) {
          const Lanes same = Lanes(answer[j] == wanted[i]);
          copies -= same;
          if (j != i && guess[j] == guess[i]) taken = j < i ? taken + 1 : taken - same;
        }
        shown |= Lanes(copies > taken);
      } else if constexpr (VECTOR_BYTES == 64) {  // where a comparison does not give a vector
        Lanes nearest = ~Lanes{};
        for (int j = 0; j < length; j++) nearest = least(nearest, answer[j] ^ wanted[i]);
        shown = Lanes(nearest == 0);
      } else {
        for (int j = 0; j < length; j++) shown |= Lanes(answer[j] == wanted[i]);
      }
      pattern = pattern + pattern + pattern - shown - green;
    }
    Way::store(pattern, out + first);
  }
}

template <class Way, int LENGTH>
void patterns_of_length(const Letter* guess, const Columns& answers, Pattern* out) {
  bool repeats = false;
  for (int i = 1; i < (LENGTH ? LENGTH : answers.length); i++)
    for (int j = 0; j < i; j++) repeats |= guess[i] == guess[j];
  (repeats ? patterns_by_lane<Way, LENGTH, true>
           : patterns_by_lane<Way, LENGTH, false>)(guess, answers, out);
}

void pattern_row(const Letter* guess, const Columns& answers, Pattern* out) {
  if (answers.length != 5) return patterns_of_length<InShorts, 0>(guess, answers, out);
#ifdef WORDBITS_NARROWS
  bool fits = answers.count > SHORT_LANES;
  for (int i = 0; i < 5; i++) fits &= guess[i] < LARGEST_NARROW;
  if (fits) return patterns_of_length<InBytes, 5>(guess, answers, out);
#endif
  patterns_of_length<InShorts, 5>(guess, answers, out);
}

}  // namespace

extern const Kernels KERNELS{pattern_row, block_reach, nearest, count_clashes};

}  // namespace wordbits
