#include "scores.hpp"

#include <atomic>
#include <cmath>
#include <functional>
#include <utility>

#include "parallel.hpp"

namespace wordbits {
namespace {

double information(double probability) {
  return probability > 0 ? -probability * std::log2(probability) : 0;
}

// Mass is a count where all answers are alike, so that logarithms come from a table.
template <class Mass, class MassOf, class BitsOf>
void score_slice(const Kernels& kernels, Words guesses, Words words, size_t begin, size_t end,
                 MassOf mass_of, BitsOf bits_of, double unit, double* bits, double* largest) {
  Answers answers;
  answers.assign(words);
  const size_t patterns = pattern_count(words.length);
  std::vector<Mass> masses(patterns);
  for (size_t guess = begin; guess < end; guess++) {
    const Pattern* row = answers.patterns(kernels, guesses[guess]);
    for (size_t i = 0; i < words.count; i++) masses[row[i]] += mass_of(i);
    double sum = 0;
    Mass heaviest = 0;
    auto collect = [&](size_t pattern) {
      sum += bits_of(masses[pattern]);
      heaviest = std::max(heaviest, masses[pattern]);
      masses[pattern] = 0;
    };
    if (words.count < patterns)
      for (size_t i = 0; i < words.count; i++) collect(row[i]);
    else
      for (size_t pattern = 0; pattern < patterns; pattern++) collect(pattern);
    bits[guess] = sum;
    largest[guess] = heaviest * unit;
  }
}

}  // namespace

void pattern_rows(const Kernels& kernels, Words guesses, Words words, int threads, Pattern* out) {
  in_slices(guesses.count, words.count / 4 + 16, threads, [&](size_t begin, size_t end) {
    Answers answers;
    answers.assign(words);
    for (size_t guess = begin; guess < end; guess++)
      std::copy_n(answers.patterns(kernels, guesses[guess]), words.count,
                  out + guess * words.count);
  });
}

void partition_reaches(const Kernels& kernels, Words guesses, Words words,
                       const double* probabilities, int threads, double* reaches) {
  in_slices(guesses.count, 2 * words.count + 30, threads, [&](size_t begin, size_t end) {
    Answers answers;
    answers.assign(words);
    std::vector<size_t> last_met(pattern_count(words.length), end);
    for (size_t guess = begin; guess < end; guess++) {
      const Pattern* row = answers.patterns(kernels, guesses[guess]);
      double reach = 0;
      for (size_t i = 0; i < words.count; i++)
        reach += (std::exchange(last_met[row[i]], guess) != guess) * probabilities[i];
      reaches[guess] = reach;
    }
  });
}

size_t part_weights(const Kernels& kernels, Words guesses, Words words, const double* weights,
                    size_t width, int threads, double* out) {
  std::atomic<size_t> most = 0;
  in_slices(guesses.count, 4 * words.count + 30, threads, [&](size_t begin, size_t end) {
    Answers answers;
    answers.assign(words);
    std::vector<uint32_t> sizes(pattern_count(words.length)), column(sizes.size());
    std::vector<uint32_t> places(words.count), firsts(words.count);
    for (size_t guess = begin; guess < end; guess++) {
      const Pattern* row = answers.patterns(kernels, guesses[guess]);
      const size_t parts = tally(
          row, words.count, [](size_t) { return 1; }, sizes.data(), places.data(), firsts.data());
      for (size_t p = 0; p < parts; p++) column[row[firsts[p]]] = p, sizes[row[firsts[p]]] = 0;
      for (size_t i = 0; i < words.count; i++) out[guess * width + column[row[i]]] += weights[i];
      for (size_t seen = most; seen < parts && !most.compare_exchange_weak(seen, parts););
    }
  });
  return most;
}

void partition_scores(const Kernels& kernels, Words guesses, Words answers,
                      const double* probabilities, int threads, double* bits, double* largest) {
  const double* last = probabilities + answers.count;
  const bool alike = std::adjacent_find(probabilities, last, std::not_equal_to()) == last;
  std::vector<double> bits_of_count(alike ? answers.count + 1 : 0);
  for (size_t count = 1; count < bits_of_count.size(); count++)
    bits_of_count[count] = information(double(count) / answers.count);

  in_slices(guesses.count, 2 * answers.count + 30, threads, [&](size_t begin, size_t end) {
    if (alike)
      score_slice<uint32_t>(
          kernels, guesses, answers, begin, end, [](size_t) { return 1; },
          [&](uint32_t count) { return bits_of_count[count]; }, 1.0 / answers.count, bits, largest);
    else
      score_slice<double>(
          kernels, guesses, answers, begin, end, [&](size_t i) { return probabilities[i]; },
          information, 1.0, bits, largest);
  });
}

}  // namespace wordbits
