// Shares out among a guess's parts what is still needed to refute it. This changes how fast a
// search is, and never what it finds.
//
// To raise a part's bound, every guess whose floor is below the new bound must be refuted. How many
// those are depends on the rise as a fraction of the best reach, so the parts rise in step with
// their reach. None is asked for much more than it is likely to have, since its last units cost the
// most.
#pragma once

#include "walker.hpp"

namespace wordbits {

class Shares {
 public:
  Shares(std::span<const Part> parts, Walker& walker);

  // How far to raise this part, when it and the later ones are `short_by` from a refutation.
  Cost of(size_t part, Cost short_by) const;

 private:
  struct Outlook {
    double pace;  // its rise, for each unit of the common level
    double room;  // an estimate of how far its cost is above its bound
  };
  static Outlook outlook_of(const Part& part, Walker& walker);

  std::vector<Outlook> outlooks_;
};

}  // namespace wordbits
