// The sizes from which a shortcut pays. They change how fast a search is, and never a cost.
#pragma once

#include <atomic>
#include <cstddef>

namespace wordbits {

// Tests lower them, so that puzzles small enough for brute force take every shortcut.
struct Thresholds {
  size_t first_tries = 16;      // guesses that set a tight beta for the rest
  size_t many_contenders = 64;  // then the dominated ones are dropped
  size_t view_words = 24;
  size_t view_saving = 300;  // the work that a view saves, for each unit that a guess falls short
  size_t ceiling_view_words = 256, ceiling_node_words = 32;
  size_t patience = 10;  // words scanned with a trait, for each word that has it
  size_t pair_words = 56, pair_words_in_sub_view = 20;  // up to here, near neighbours are paired
  size_t pair_guesses = 60;                             // if more guesses than this are legal
  size_t few_lanes = 3;       // so few guesses of a block are quicker one by one
  size_t large_words = 13;    // parts that are looked up first
  size_t tiny_words = 6;      // their candidates are tried without a look at the table
  size_t sharing_words = 20;  // smaller parts are first tried outright
  size_t share_patience = 8;  // the work first allowed for a share, in views
};

constexpr Thresholds LOW_THRESHOLDS{.first_tries = 1,
                                    .many_contenders = 2,
                                    .view_words = 3,
                                    .view_saving = 3000,
                                    .ceiling_view_words = 3,
                                    .ceiling_node_words = 3,
                                    .patience = 1,
                                    .pair_words = 5,
                                    .pair_words_in_sub_view = 4,
                                    .pair_guesses = 0,
                                    .few_lanes = 1,
                                    .large_words = 5,
                                    .tiny_words = 3,
                                    .sharing_words = 4,
                                    .share_patience = 1};

inline Thresholds thresholds;

// These show that a test reached them.
inline std::atomic<size_t> sub_views_made, ceilings_measured, costly_traps_met;
inline std::atomic<bool> neighbours_paired;  // too often to count

}  // namespace wordbits
