// Written once over the compiler's vector types. Everything but the table at the end has internal
// linkage, and no library template is used, so no wide instruction leaks into another copy.
#include "kernels.hpp"

#include "lanes.hpp"
#include "reach_kernel.hpp"

namespace wordbits {
namespace {

// One answer a lane. LENGTH is 0 where it is known only at run time.
template <int LENGTH, bool REPEATS>
void patterns_by_lane(const Letter* guess, const Columns& answers, Pattern* out) {
  const int length = LENGTH ? LENGTH : answers.length;
  const Letter* const letters = answers.letters;
  const size_t stride = answers.stride, count = answers.count;
  const Shorts zero{};
  Shorts wanted[MAX_LENGTH];
  for (int i = 0; i < length; i++) wanted[i] = zero + guess[i];

  for (size_t first = 0; first < count; first += SHORT_LANES) {
    Shorts answer[MAX_LENGTH], pattern{};
    for (int i = 0; i < length; i++) answer[i] = *(const Shorts*)(letters + i * stride + first);
    for (int i = 0; i < length; i++) {
      Shorts colour;
      if constexpr (REPEATS) {
        // The answer's copies go first to earlier tiles with this letter, and to later greens.
        Shorts copies{}, taken{};
        for (int j = 0; j < length; j++) {
          copies = answer[j] == wanted[i] ? copies + 1 : copies;
          if (j == i || guess[j] != guess[i]) continue;
          taken = j < i ? taken + 1 : answer[j] == wanted[i] ? taken + 1 : taken;
        }
        colour = copies > taken ? zero + 1 : zero;
      } else {
        Shorts nearest = ~zero;
        for (int j = 0; j < length; j++) {
          Shorts gap = answer[j] ^ wanted[i];
          if (j != i) nearest = gap < nearest ? gap : nearest;
        }
        colour = nearest == 0 ? zero + 1 : zero;
      }
      pattern = pattern * 3 + (answer[i] == wanted[i] ? zero + 2 : colour);
    }
    *(Shorts*)(out + first) = pattern;
  }
}

template <int LENGTH>
void patterns_of_length(const Letter* guess, const Columns& answers, Pattern* out) {
  bool repeats = false;
  for (int i = 1; i < (LENGTH ? LENGTH : answers.length); i++)
    for (int j = 0; j < i; j++) repeats |= guess[i] == guess[j];
  (repeats ? patterns_by_lane<LENGTH, true> : patterns_by_lane<LENGTH, false>)(guess, answers, out);
}

void pattern_row(const Letter* guess, const Columns& answers, Pattern* out) {
  (answers.length == 5 ? patterns_of_length<5> : patterns_of_length<0>)(guess, answers, out);
}

}  // namespace

extern const Kernels KERNELS{pattern_row, block_reach};

}  // namespace wordbits
