// The WebAssembly face of the core: the functions of bindings.cpp, with a C interface. Only
// wordbits.engine.wasm calls it. Counts and costs travel as doubles, which hold them exactly.
#include <emscripten.h>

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

template <class Job>
double guarded(Job job) {
  try {
    return job();
  } catch (const std::bad_alloc&) {
    return OUT_OF_MEMORY;
  }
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

// Returns the search's address.
EMSCRIPTEN_KEEPALIVE double open_search(const Letter* letters, size_t word_count, int length,
                                        const Guess* pool, size_t pool_count,
                                        const Guess* candidates, const Weight* weights,
                                        size_t count, int left, int overtime, int mode, int goal,
                                        const bool* restricted, int longest_odds, double penalty,
                                        double table_bytes) {
  return guarded([&] {
    Problem problem{&wasm_kernels,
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
    problem.prepare();
    return uintptr_t(new Search(std::move(problem), size_t(std::min(table_bytes, 1e9)), 1));
  });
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

// Lists each line's length and then its guesses. Returns the list's length.
EMSCRIPTEN_KEEPALIVE double search_lines(Search* search, const Guess* opening, size_t count,
                                         size_t width, bool canonical) {
  return guarded([&] {
    listed.clear();
    for (const std::vector<Guess>& line : search->lines({opening, count}, width, canonical)) {
      listed.push_back(line.size());
      listed.insert(listed.end(), line.begin(), line.end());
    }
    return listed.size();
  });
}
}
