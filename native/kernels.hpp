// The vector kernels. kernels.cpp is compiled once for each instruction set.
#pragma once

#include <cstddef>
#include <cstdint>

namespace wordbits {

using Letter = uint16_t;   // an index into the lexicon's alphabet
using Code = uint32_t;     // a row of colours in base 3, first letter most significant
using Pattern = uint16_t;  // its code; past LONGEST_CODED letters, only a name for it

constexpr int MAX_LENGTH = 11, LONGEST_CODED = 10;
constexpr size_t PADDING = 64;  // the most letters or patterns that one vector holds

// Words stored by position: letter i of word j is letters[i * stride + j].
struct Columns {
  const Letter* letters;
  size_t stride;  // the number of words, rounded up to a multiple of PADDING
  size_t count;
  int length;
};

using Weight = uint32_t;  // all the weights together stay below 2^31
using Label = uint8_t;    // names one part of one guess's partition

constexpr Label UNLABELLED = 255;  // stands for the parts past that many; equal to nothing
constexpr size_t BLOCK = 64;       // guesses that are scanned together

// Some words of a view, heaviest first.
struct Rows {
  const uint32_t* offsets;  // where each word's labels start within a block
  const Weight* weights;    // null if every word weighs 1
  uint32_t count;
  Weight total;
};

struct Block {
  const Label* labels;  // BLOCK labels for each word, one for each guess
  size_t ahead;         // how far on to prefetch
  int label_count;      // every label here is below this
};

constexpr size_t CHUNK = 8;  // blocks whose clashes are counted together
constexpr int MOST_NEIGHBOURS = 6;

// The facts that tell two words apart, each as the start of its holders. Repeats fill it up.
struct Difference {
  static constexpr size_t MOST_FACTS = 11;
  uint32_t count;
  uint32_t facts[MOST_FACTS];
};

// Some words, each with its differences from a few earlier words.
struct Pairs {
  const Difference* differences;
  const uint32_t* ends;  // by word: where its differences end
  uint32_t words;
};

// The guesses of a chunk that are not struck out, and how many more clashes each may have.
struct Spare {
  uint64_t alive[CHUNK];
  uint64_t digits[6][CHUNK];  // in binary, the lowest digit first
  int planes;                 // how many digits there are
};

struct Kernels {
  // The low bits of one guess's code against each answer. `out` has room for answers.stride.
  void (*pattern_row)(const Letter* guess, const Columns& answers, Pattern* out);

  // A guess's reach is the sum, over its parts, of the part's heaviest word. Returns those of the
  // `wanted` guesses (one bit each) whose reach is at least `need`, and writes their reach.
  // Only unlabelled parts can make it an overestimate, and nothing makes it an underestimate.
  uint64_t (*reach)(const Block& block, const Rows& rows, uint64_t wanted, Weight need,
                    Weight* reach);

  // For each of up to 64 words, the `kept` earlier ones that differ from it in the fewest tiles
  // and bits of their sketches. Like the letters, the sketches (two rows) and the results
  // (MOST_NEIGHBOURS rows, with an index in each low byte) are stored by position.
  void (*nearest)(const Columns& words, const uint16_t* sketches, int kept, uint16_t* out);

  // Strikes out the guesses under which more than `allowed` words, which is below 64, clash with
  // one that they are paired with. Returns whether any is left.
  bool (*count_clashes)(const uint64_t* holders, const Pairs& pairs, uint32_t allowed,
                        Spare& spare);
};

}  // namespace wordbits
