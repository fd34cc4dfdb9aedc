// Pattern rows and partition scores. The twins are in engine/reference.py.
#pragma once

#include "words.hpp"

namespace wordbits {

// Fills out[guess * answers.count + answer].
void pattern_rows(const Kernels& kernels, Words guesses, Words answers, int threads, Pattern* out);

// For each guess: the entropy of its partition, and the probability of its heaviest part.
// `probabilities` has one entry for each answer, and sums to 1.
void partition_scores(const Kernels& kernels, Words guesses, Words answers,
                      const double* probabilities, int threads, double* bits, double* largest);

}  // namespace wordbits
