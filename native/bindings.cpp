// The Python face of the native code. Only wordbits.engine imports it.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/function.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <numeric>
#include <stdexcept>

#include "adversary.hpp"
#include "certifier.hpp"
#include "dispatch.hpp"
#include "joint.hpp"
#include "scores.hpp"
#include "search.hpp"
#include "thresholds.hpp"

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
  require(length <= LONGEST_CODED, "the codes would not fit");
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

void fill_reaches(const std::string& instruction_set, const Spellings& guesses,
                  const Spellings& answers, const Array<const double, 1>& probabilities,
                  int threads, const Array<double, 1>& reaches) {
  require(probabilities.size() == answers.shape(0), "one probability for each answer");
  require(reaches.size() == guesses.shape(0), "wrong shape");
  size_t length = guesses.shape(1);
  partition_reaches(kernels_for(instruction_set), words_of(guesses, length),
                    words_of(answers, length), probabilities.data(), threads, reaches.data());
}

size_t fill_parts(const std::string& instruction_set, const Spellings& guesses,
                  const Spellings& answers, const Array<const double, 1>& weights, int threads,
                  const Array<double, 2>& out) {
  const size_t length = guesses.shape(1);
  const Words words = words_of(answers, length);
  require(weights.size() == words.count, "one weight for each answer");
  require(out.shape(0) == guesses.shape(0) &&
              out.shape(1) >= std::min(words.count, pattern_count(length)),
          "wrong shape");
  return part_weights(kernels_for(instruction_set), words_of(guesses, length), words,
                      weights.data(), out.shape(1), threads, out.data());
}

template <class T>
std::vector<T> copy_of(const auto& array) {
  return std::vector<T>(array.data(), array.data() + array.size());
}

using Numbers = Array<const uint32_t, 1>;

Problem problem_of(const std::string& instruction_set, const Spellings& lexicon,
                   const Numbers& pool, const Numbers& candidates, const Numbers& weights, int left,
                   int overtime, int mode, int goal, const Array<const bool, 1>& restricted,
                   int longest_odds, Cost penalty) {
  Problem problem{&kernels_for(instruction_set),
                  copy_of<Letter>(lexicon),
                  words_of(lexicon, lexicon.shape(1)).length,
                  copy_of<Guess>(pool),
                  copy_of<Guess>(candidates),
                  copy_of<Weight>(weights),
                  left,
                  overtime,
                  Mode(mode),
                  Goal(goal),
                  copy_of<bool>(restricted),
                  longest_odds,
                  penalty};
  require(lexicon.shape(0) <= Table::GUESS_IDS, "too many words");
  require(restricted.size() == lexicon.shape(0), "one restriction a word");
  require(candidates.size() && weights.size() == candidates.size(), "one weight a candidate");
  require(std::ranges::is_sorted(problem.weights, std::greater()) && problem.weights.back() > 0 &&
              std::reduce(weights.data(), weights.data() + weights.size(), Cost{0}) >> 31 == 0,
          "weights must fall, stay above zero, and sum to less than 2^31");
  require(left >= 1 && overtime >= 0 && longest_odds >= 0 && mode >= 0 && mode < 3 && goal >= 0 &&
              goal < 3 && (penalty == LOST || (penalty >= STOP && penalty < 1 << 20)),
          "bad rules");
  std::vector<bool> in_pool(lexicon.shape(0));
  for (Guess guess : problem.pool) in_pool.at(guess) = true;
  for (Guess guess : problem.candidates)
    require(in_pool.at(guess), "a candidate is not in the pool");
  problem.prepare();
  return problem;
}

using Guesses = std::vector<Guess>;

Guesses checked(const Search& search, Guesses before, std::optional<Guess> last = {}) {
  require(before.empty() || !search.problem().binding(), "an opening needs normal mode");
  if (last) before.push_back(*last);
  for (Guess guess : before) require(guess < search.problem().lexicon_size(), "no such guess");
  return before;
}

auto contenders(Search& search, const Guesses& before) {
  std::pair<Guesses, std::vector<Cost>> lists;
  for (const Contender& one : search.contenders(checked(search, before))) {
    lists.first.push_back(one.guess);
    lists.second.push_back(one.floor);
  }
  return lists;
}

auto cost(Search& search, Guess guess, Cost beta, size_t width, uint64_t work, int threads,
          const std::optional<KeepGoing>& keep_going, const Guesses& before) {
  const Effort effort{width, work, threads, keep_going ? &*keep_going : nullptr};
  return search.cost(checked(search, before, guess), std::min(beta, LOST), effort);
}

auto fewest_guesses(Search& search, Cost beta, uint64_t work, const KeepGoing& keep_going) {
  return search.fewest_guesses(beta, {0, work, 1, &keep_going});
}

Cost floor_of(Search& search, Guess guess, const Guesses& before) {
  return search.floor(checked(search, before, guess));
}

auto lines(Search& search, Guess guess, size_t width, const Guesses& before, bool canonical,
           const std::optional<KeepGoing>& keep_going) {
  return search.lines(checked(search, before, guess), width, canonical,
                      keep_going ? &*keep_going : nullptr);
}

Lines greedy_lines(Search& search, Guess guess, const Guesses& before) {
  return search.greedy_lines(checked(search, before, guess));
}

void make_certifier(Certifier* certifier, Search& search) {
  const Problem& problem = search.problem();
  require(problem.goal == Goal::MEAN && problem.penalty == LOST && problem.mode != Mode::STRICT &&
              !problem.any_restricted,
          "bad rules");
  new (certifier) Certifier(search.shared());
}

std::optional<nb::bytes> certifier_steps(Certifier& certifier, const Guesses& opening, Cost bound,
                                         const KeepGoing& keep_going) {
  const Problem& problem = certifier.problem();
  require(opening.size() == 1 || (opening.size() && !problem.binding()), "bad opening");
  for (Guess guess : opening) require(guess < problem.lexicon_size(), "no such guess");
  std::optional<std::string> steps;
  {
    nb::gil_scoped_release released;
    steps = certifier.steps(opening, std::min(bound, LOST), keep_going);
  }
  if (!steps) return std::nullopt;
  return nb::bytes(steps->data(), steps->size());
}

void check_words(const Problem& problem, const std::vector<Word>& words) {
  require(!problem.binding() && !problem.any_restricted, "bad rules");
  require(
      !words.empty() && std::ranges::is_sorted(words) && words.back() < problem.candidates.size(),
      "expected a rising list of candidates");
}

auto win_within(AdversarySearch& search, const std::vector<Word>& words, int guesses, uint64_t work,
                const KeepGoing& keep_going) {
  check_words(search.problem(), words);
  return search.win_within(words, guesses, {0, work, 1, &keep_going});
}

void make_joint(JointSearch* search, const Problem& problem, std::vector<std::vector<Word>> boards,
                size_t table_bytes) {
  require(!boards.empty() && problem.penalty != STOP, "bad rules");
  for (const std::vector<Word>& words : boards) check_words(problem, words);
  new (search) JointSearch(problem, std::move(boards), table_bytes);
}

Opening known(const JointSearch& search, const Guesses& opening) {
  for (Guess guess : opening) require(guess < search.problem().lexicon_size(), "no such guess");
  return opening;
}

std::optional<std::tuple<double, Guess, bool>> joint_cost(JointSearch& search,
                                                          const Guesses& opening, double beta,
                                                          size_t width, uint64_t work,
                                                          const KeepGoing& keep_going) {
  const auto found = search.cost(known(search, opening), beta, {width, work, 1, &keep_going});
  if (!found) return std::nullopt;
  return std::tuple(found->cost, found->guess, found->exact);
}

std::vector<double> joint_lengths(JointSearch& search, const Guesses& opening, size_t width) {
  return search.lengths(known(search, opening), width);
}

}  // namespace

NB_MODULE(_native, module) {
  module.def("instruction_sets", instruction_sets);
  module.def("fill_patterns", fill_patterns, WithoutGil());
  module.def("fill_scores", fill_scores, WithoutGil());
  module.def("fill_reaches", fill_reaches, WithoutGil());
  module.def("fill_parts", fill_parts, WithoutGil());
  module.def("lower_thresholds",
             [](bool lowered) { thresholds = lowered ? LOW_THRESHOLDS : Thresholds{}; });
  module.def("shortcuts_taken", [] {
    return std::tuple(sub_views_made.load(), ceilings_measured.load(), costly_traps_met.load(),
                      size_t{neighbours_paired.exchange(false)});
  });
  const auto before = nb::arg() = Guesses();
  nb::class_<Problem>(module, "Problem");
  module.def("problem_of", problem_of, WithoutGil());
  nb::class_<JointSearch>(module, "JointSearch")
      .def("__init__", make_joint, WithoutGil())
      .def("cost", joint_cost, WithoutGil())
      .def("lengths", joint_lengths, WithoutGil())
      .def_prop_ro("nodes", &JointSearch::nodes)
      .def_prop_ro("work", &JointSearch::work);
  nb::class_<AdversarySearch>(module, "AdversarySearch")
      .def(nb::init<const Problem&, Word, size_t>(), WithoutGil())
      .def("win_within", win_within, WithoutGil())
      .def_prop_ro("work", &AdversarySearch::work);
  nb::class_<Search>(module, "Search")
      .def(nb::init<const Problem&, size_t, int>(), WithoutGil())
      .def("contenders", contenders, before, WithoutGil())
      .def("cost", cost, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(),
           nb::arg() = nb::none(), before, WithoutGil())
      .def("fewest_guesses", fewest_guesses, WithoutGil())
      .def("floor", floor_of, nb::arg(), before, WithoutGil())
      .def("lines", lines, nb::arg(), nb::arg(), before, nb::arg() = false, nb::arg() = nb::none(),
           WithoutGil())
      .def("greedy_lines", greedy_lines, nb::arg(), before, WithoutGil())
      .def_prop_ro("nodes", &Search::nodes)
      .def_prop_ro("work", &Search::work);
  nb::class_<Certifier>(module, "Certifier")
      .def("__init__", make_certifier, nb::keep_alive<1, 2>())
      .def("steps", certifier_steps);
}
