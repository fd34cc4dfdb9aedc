// The Python face of the native code. Only wordbits.engine imports it.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <stdexcept>

#include "dispatch.hpp"
#include "scores.hpp"

namespace nb = nanobind;
using namespace wordbits;

namespace {

template <class T, int DIMENSIONS>
using Array = nb::ndarray<T, nb::ndim<DIMENSIONS>, nb::c_contig, nb::device::cpu>;
using Spellings = Array<const Letter, 2>;
using WithoutGil = nb::call_guard<nb::gil_scoped_release>;

void require(bool condition, const char* message) {
  if (!condition) throw std::invalid_argument(message);
}

Words words_of(const Spellings& array, size_t length) {
  require(array.shape(1) == length && length >= 1 && length <= MAX_LENGTH, "wrong word length");
  return {array.data(), array.shape(0), int(length)};
}

void fill_patterns(const std::string& instruction_set, const Spellings& guesses,
                   const Spellings& answers, int threads, const Array<Pattern, 2>& out) {
  require(out.shape(0) == guesses.shape(0) && out.shape(1) == answers.shape(0), "wrong shape");
  size_t length = guesses.shape(1);
  pattern_rows(kernels_for(instruction_set), words_of(guesses, length), words_of(answers, length),
               threads, out.data());
}

void fill_scores(const std::string& instruction_set, const Spellings& guesses,
                 const Spellings& answers, const Array<const double, 1>& probabilities, int threads,
                 const Array<double, 1>& bits, const Array<double, 1>& largest) {
  require(probabilities.size() == answers.shape(0), "one probability for each answer");
  require(bits.size() == guesses.shape(0) && largest.size() == guesses.shape(0), "wrong shape");
  size_t length = guesses.shape(1);
  partition_scores(kernels_for(instruction_set), words_of(guesses, length),
                   words_of(answers, length), probabilities.data(), threads, bits.data(),
                   largest.data());
}

}  // namespace

NB_MODULE(_native, module) {
  module.def("instruction_sets", instruction_sets);
  module.def("fill_patterns", fill_patterns, WithoutGil());
  module.def("fill_scores", fill_scores, WithoutGil());
}
