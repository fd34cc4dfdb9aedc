// The sizes from which a shortcut pays. They change how fast a search is, and never what it finds.
#pragma once

#include <atomic>
#include <cstddef>

namespace wordbits {

// Tests lower them, so that puzzles small enough for brute force take every shortcut.
struct Thresholds {
  size_t first_tries = 16;  // guesses that set a tight beta before all are listed
  size_t view_words = 24, view_contenders = 1000;  // for a node to get a view of its own
  size_t ceiling_view_words = 256, ceiling_node_words = 32;
  size_t patience = 15;  // words scanned with a trait, for each word that has it
};

inline Thresholds thresholds;
inline std::atomic<size_t> sub_views_made, ceilings_measured;  // show that a test reached them

}  // namespace wordbits
