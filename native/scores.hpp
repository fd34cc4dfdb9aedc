// Pattern rows and partition scores. The twins are in engine/reference.py.
#pragma once

#include "words.hpp"

namespace wordbits {

// Fills out[guess * answers.count + answer], for words of up to LONGEST_CODED letters.
void pattern_rows(const Kernels& kernels, Words guesses, Words answers, int threads, Pattern* out);

// For each guess: the entropy of its partition, and the probability of its heaviest part.
// `probabilities` has one entry for each answer, and sums to 1.
void partition_scores(const Kernels& kernels, Words guesses, Words answers,
                      const double* probabilities, int threads, double* bits, double* largest);

// For each guess: the sum, over its parts, of the part's likeliest answer. Those come first.
void partition_reaches(const Kernels& kernels, Words guesses, Words answers,
                       const double* probabilities, int threads, double* reaches);

// Adds the weight of each part to a guess's row of `out`, in the order of the parts' first words.
// A row has room for every word or every pattern. Returns the most parts that any guess has.
size_t part_weights(const Kernels& kernels, Words guesses, Words answers, const double* weights,
                    size_t width, int threads, double* out);

}  // namespace wordbits
