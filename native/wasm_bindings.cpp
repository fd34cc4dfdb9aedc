// The WebAssembly face of the core: the functions of bindings.cpp, with a C interface. Only
// wordbits.engine.wasm calls it. Counts and costs travel as doubles, which hold them exactly.
#include <emscripten.h>

#include "adversary.hpp"
#include "joint.hpp"
#include "scores.hpp"
#include "search.hpp"

namespace wordbits {
extern const Kernels wasm_kernels;
}
using namespace wordbits;

EM_JS(bool, host_keep_going, (), { return Module.keepGoing(); });

namespace {

constexpr double GAVE_UP = -1, OUT_OF_MEMORY = -2;

std::vector<double> listed;  // what the last call that gives a list gave
const KeepGoing keep_going = host_keep_going;
Problem posed;

size_t room(double table_bytes) { return size_t(std::min(table_bytes, 1e9)); }

template <class Job>
double guarded(Job job) {
  try {
    return job();
  } catch (const std::bad_alloc&) {
    return OUT_OF_MEMORY;
  }
}

// Lists each line's length and then its guesses. Returns the list's length.
double list_lines(const Lines& lines) {
  listed.clear();
  for (const std::vector<Guess>& line : lines) {
    listed.push_back(line.size());
    listed.insert(listed.end(), line.begin(), line.end());
  }
  return listed.size();
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE double* last_list() { return listed.data(); }

EMSCRIPTEN_KEEPALIVE double fill_patterns(const Letter* guesses, size_t guess_count,
                                          const Letter* answers, size_t answer_count, int length,
                                          Pattern* out) {
  return guarded([&] {
    pattern_rows(wasm_kernels, {guesses, guess_count, length}, {answers, answer_count, length}, 1,
                 out);
    return 0;
  });
}

EMSCRIPTEN_KEEPALIVE double fill_scores(const Letter* guesses, size_t guess_count,
                                        const Letter* answers, size_t answer_count, int length,
                                        const double* probabilities, double* bits,
                                        double* largest) {
  return guarded([&] {
    partition_scores(wasm_kernels, {guesses, guess_count, length}, {answers, answer_count, length},
                     probabilities, 1, bits, largest);
    return 0;
  });
}

EMSCRIPTEN_KEEPALIVE double fill_reaches(const Letter* guesses, size_t guess_count,
                                         const Letter* answers, size_t answer_count, int length,
                                         const double* probabilities, double* reaches) {
  return guarded([&] {
    partition_reaches(wasm_kernels, {guesses, guess_count, length}, {answers, answer_count, length},
                      probabilities, 1, reaches);
    return 0;
  });
}

// Sets the problem that the next search is opened on.
EMSCRIPTEN_KEEPALIVE double pose_problem(const Letter* letters, size_t word_count, int length,
                                         const Guess* pool, size_t pool_count,
                                         const Guess* candidates, const Weight* weights,
                                         size_t count, int left, int overtime, int mode, int goal,
                                         const bool* restricted, int longest_odds, double penalty) {
  return guarded([&] {
    posed = {&wasm_kernels,
             std::vector(letters, letters + word_count * length),
             length,
             std::vector(pool, pool + pool_count),
             std::vector(candidates, candidates + count),
             std::vector(weights, weights + count),
             left,
             overtime,
             Mode(mode),
             Goal(goal),
             std::vector(restricted, restricted + word_count),
             longest_odds,
             Cost(penalty)};
    posed.prepare();
    return 0;
  });
}

// Each returns the search's address.
EMSCRIPTEN_KEEPALIVE double open_search(double table_bytes) {
  return guarded([&] { return uintptr_t(new Search(std::move(posed), room(table_bytes), 1)); });
}

EMSCRIPTEN_KEEPALIVE double open_joint(const Word* words, const uint32_t* sizes, size_t count,
                                       double table_bytes) {
  return guarded([&] {
    std::vector<std::vector<Word>> boards;
    for (size_t b = 0; b < count; words += sizes[b++]) boards.emplace_back(words, words + sizes[b]);
    return uintptr_t(new JointSearch(std::move(posed), std::move(boards), room(table_bytes)));
  });
}

EMSCRIPTEN_KEEPALIVE double open_adversary(double target, double table_bytes) {
  return guarded([&] {
    return uintptr_t(new AdversarySearch(std::move(posed), Word(target), room(table_bytes)));
  });
}

EMSCRIPTEN_KEEPALIVE void close_adversary(AdversarySearch* search) { delete search; }
EMSCRIPTEN_KEEPALIVE double adversary_work(AdversarySearch* search) { return search->work(); }

// Lists the guesses. Returns the list's length.
EMSCRIPTEN_KEEPALIVE double adversary_win(AdversarySearch* search, const Word* words, size_t count,
                                          int guesses, double work) {
  return guarded([&] {
    auto line = search->win_within({words, count}, guesses, {0, uint64_t(work), 1, &keep_going});
    if (line) listed.assign(line->begin(), line->end());
    return line ? double(line->size()) : GAVE_UP;
  });
}

EMSCRIPTEN_KEEPALIVE void close_joint(JointSearch* search) { delete search; }
EMSCRIPTEN_KEEPALIVE double joint_nodes(JointSearch* search) { return search->nodes(); }
EMSCRIPTEN_KEEPALIVE double joint_work(JointSearch* search) { return search->work(); }

// Lists the cost, the guess and whether it is exact; or nothing. Returns the list's length.
EMSCRIPTEN_KEEPALIVE double joint_cost(JointSearch* search, const Guess* opening, size_t count,
                                       double beta, size_t width, double work) {
  return guarded([&] {
    listed.clear();
    if (auto found = search->cost({opening, count}, beta, {width, uint64_t(work), 1, &keep_going}))
      listed = {found->cost, double(found->guess), double(found->exact)};
    return listed.size();
  });
}

EMSCRIPTEN_KEEPALIVE double joint_lengths(JointSearch* search, const Guess* opening, size_t count,
                                          size_t width) {
  return guarded([&] { return (listed = search->lengths({opening, count}, width)).size(); });
}

EMSCRIPTEN_KEEPALIVE void close_search(Search* search) { delete search; }
EMSCRIPTEN_KEEPALIVE double search_nodes(Search* search) { return search->nodes(); }
EMSCRIPTEN_KEEPALIVE double search_work(Search* search) { return search->work(); }

// Lists each guess and then its floor. Returns the list's length.
EMSCRIPTEN_KEEPALIVE double search_contenders(Search* search, const Guess* before, size_t count) {
  return guarded([&] {
    listed.clear();
    for (const Contender& one : search->contenders({before, count}))
      listed.insert(listed.end(), {double(one.guess), double(one.floor)});
    return listed.size();
  });
}

EMSCRIPTEN_KEEPALIVE double search_cost(Search* search, const Guess* opening, size_t count,
                                        double beta, size_t width, double work) {
  return guarded([&] {
    auto cost = search->cost({opening, count}, std::min(Cost(beta), LOST),
                             {width, uint64_t(work), 1, &keep_going});
    return cost ? double(*cost) : GAVE_UP;
  });
}

EMSCRIPTEN_KEEPALIVE double search_fewest_guesses(Search* search, double beta, double work) {
  return guarded([&] {
    auto cost = search->fewest_guesses(Cost(beta), {0, uint64_t(work), 1, &keep_going});
    return cost ? double(*cost) : GAVE_UP;
  });
}

EMSCRIPTEN_KEEPALIVE double search_floor(Search* search, const Guess* opening, size_t count) {
  return guarded([&] { return search->floor({opening, count}); });
}

EMSCRIPTEN_KEEPALIVE double search_lines(Search* search, const Guess* opening, size_t count,
                                         size_t width, bool canonical) {
  return guarded([&] {
    const auto lines = search->lines({opening, count}, width, canonical, &keep_going);
    return lines ? list_lines(*lines) : GAVE_UP;
  });
}

EMSCRIPTEN_KEEPALIVE double search_greedy_lines(Search* search, const Guess* opening,
                                                size_t count) {
  return guarded([&] { return list_lines(search->greedy_lines({opening, count})); });
}
}
