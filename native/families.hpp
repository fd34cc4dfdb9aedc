// Words that differ in only one or two places, such as -ILLS and S-A-E. They are the likeliest
// reason why a set cannot be won in time, and far quicker to search than the whole of it.
#pragma once

#include "problem.hpp"

namespace wordbits {

class Families {
 public:
  explicit Families(const Problem& problem);

  // The largest few families within the words that have at least `least` of them, but not all.
  // `counts` is room to work in, and is all zero between calls.
  std::vector<std::vector<Word>> within(WordSet words, size_t least,
                                        std::vector<uint32_t>& counts) const;

 private:
  struct Shape {
    int blanks;
    std::vector<Word> heads;  // by word: the first word of its family
  };
  std::vector<Shape> shapes_;
};

}  // namespace wordbits
