// Kernels::reach, one guess a lane. For kernels.cpp only.
//
// A word "clashes" if an earlier word has its label, and the reach is the weight that does not
// clash. Small sets compare their rows pairwise; larger ones keep a set of labels in each lane.
// Either way the scan ends as soon as no lane can still get the reach that is needed.
#pragma once

#include "kernels.hpp"
#include "lanes.hpp"

namespace wordbits {
namespace {

constexpr uint32_t PAIRWISE_ROWS = 20;

inline Bytes load_row(const Block& block, const Rows& rows, uint32_t i) {
  const Label* at = block.labels + rows.offsets[i];
  __builtin_prefetch(at + block.ahead);
  return *(const Bytes*)at;
}

// The weight that has clashed, where every word weighs 1 and there are few.
struct Count {
  void add(Bytes gap, const Rows&, uint32_t) { lost = gap == 0 ? lost + 1 : lost; }
  uint64_t within(Weight allowed) const { return at_most(lost, splat(allowed)); }
  Weight operator[](int lane) const { return lost[lane]; }
  Bytes lost{};
};

// The same, with weights. A word clashes in the lanes where `gap` is zero.
struct Sum {
  void add(Bytes gap, const Rows& rows, uint32_t i) {
    uint64_t lanes = at_most(gap, Bytes{});
    for (int q = 0; q < 4; q++)
      lost[q] = add_where(lanes >> q * INT_LANES, lost[q], rows.weights[i]);
  }
  uint64_t within(Weight allowed) const {
    uint64_t lanes = 0;
    for (int q = 0; q < 4; q++) lanes |= at_most(lost[q], allowed) << q * INT_LANES;
    return lanes;
  }
  Weight operator[](int lane) const { return lost[lane / INT_LANES][lane % INT_LANES]; }
  Ints lost[4]{};
};

template <class Lost>
uint64_t report(const Lost lost, const Rows& rows, uint64_t lanes, Weight* reach) {
  for (uint64_t rest = lanes; rest; rest &= rest - 1)
    reach[__builtin_ctzll(rest)] = rows.total - lost[__builtin_ctzll(rest)];
  return lanes;
}

template <class Lost>
uint64_t pairwise(const Block& block, const Rows& rows, uint64_t wanted, Weight need,
                  Weight* reach) {
  const Weight allowed = rows.total - need;
  Bytes seen[PAIRWISE_ROWS];
  Lost lost;
#pragma GCC unroll 32
  for (uint32_t i = 0; i < PAIRWISE_ROWS; i++) {
    if (i == rows.count) break;
    seen[i] = load_row(block, rows, i);
    Bytes gap = splat(1);
#pragma GCC unroll 32
    for (uint32_t j = 0; j < i; j++) gap = least(gap, seen[i] ^ seen[j]);
    lost.add(gap, rows, i);
    if (i % 4 == 3 && !(lost.within(allowed) & wanted)) return 0;
  }
  return report(lost, rows, lost.within(allowed) & wanted, reach);
}

// Each pass deals with 64 labels. The commonest come first, so one pass usually settles it.
constexpr int PASS = 64;

// The bits of a pass's last plane that stand for real labels.
inline Bytes last_plane_mask(int first) { return splat(first + PASS > UNLABELLED ? 0x7f : 0xff); }

// The labels counted so far in each lane, and the most that there can be in all.
struct Census {
  Bytes distinct{}, most{};
};

// Counts the labels from `first` on that fit in so many planes. With LATER there are higher ones
// too, and each word that has one may add to the most. Returns the lanes that may meet the need.
template <int PLANES, bool LATER>
uint64_t count_pass(const Block block, const Rows rows, int first, uint64_t wanted, Weight need,
                    Census& census) {
  constexpr uint32_t STRIDE = 16;
  const Bytes needed = splat(need < 255 ? need : 255);
  const Bytes last = splat(first + PASS > UNLABELLED ? UNLABELLED - 1 : first + PASS - 1);
  Bytes seen[PLANES]{}, later{}, distinct{}, most{};
  for (uint32_t done = 0; done < rows.count;) {
    // No lane can fall short before more words have gone by than may clash.
    uint32_t safe = rows.total - need, end = (done > safe ? done : safe) + STRIDE;
    end = end + STRIDE / 2 < rows.count ? end : rows.count;
    for (; done < end; done++) {
      Bytes row = load_row(block, rows, done);
      OneHot label(row - uint8_t(first));
      for (int k = 0; k < PLANES; k++) seen[k] |= label.plane(k);
      if (LATER) later = plus(later, least(minus(row, last), splat(1)));
    }
    if (PLANES == 8) seen[PLANES - 1] &= last_plane_mask(first);
    distinct = census.distinct;
    for (int k = 0; k < PLANES; k++) distinct += popcount(seen[k]);
    most = plus(plus(distinct, later), splat(rows.count - done < 255 ? rows.count - done : 255));
    if (!(wanted &= at_most(needed, most))) return 0;
  }
  census = {distinct, most};
  return wanted;
}

inline uint64_t count_labels(const Block& block, const Rows& rows, uint64_t wanted, Weight need,
                             Weight* reach) {
  Census census;
  for (int first = 0; first < block.label_count; first += PASS) {
    const int left = block.label_count - first;
    auto pass = left > PASS || first + left > UNLABELLED ? count_pass<8, true>
                : left > 48                              ? count_pass<8, false>
                : left > 32                              ? count_pass<6, false>
                : left > 16                              ? count_pass<4, false>
                                                         : count_pass<2, false>;
    wanted = pass(block, rows, first, wanted, need, census);
    if (!(wanted & ~at_most(census.most, census.distinct))) break;
  }
  for (uint64_t rest = wanted; rest; rest &= rest - 1) {
    int lane = __builtin_ctzll(rest);
    reach[lane] = census.most[lane] == 255 ? rows.total : census.most[lane];
  }
  return wanted;
}

inline uint64_t weigh_labels(const Block& block, const Rows& rows, uint64_t wanted, Weight need,
                             Weight* reach) {
  const Weight allowed = rows.total - need;
  Sum lost;
  for (int first = 0; first < block.label_count; first += PASS) {
    const Bytes real = last_plane_mask(first);
    Bytes seen[8]{};
    for (uint32_t i = 0; i < rows.count; i++) {
      OneHot label(load_row(block, rows, i) - uint8_t(first));
      Bytes clash{};
      for (int k = 0; k < 8; k++) {
        Bytes plane = k == 7 ? label.plane(k) & real : label.plane(k);
        clash |= seen[k] & plane;
        seen[k] |= plane;
      }
      lost.add(Bytes(clash == 0), rows, i);
      if (i % 4 == 3 && !(lost.within(allowed) & wanted)) return 0;
    }
  }
  return report(lost, rows, lost.within(allowed) & wanted, reach);
}

inline uint64_t vector_reach(const Block& block, const Rows& rows, uint64_t wanted, Weight need,
                             Weight* reach) {
  if (rows.count <= PAIRWISE_ROWS && block.label_count <= UNLABELLED)
    return (rows.weights ? pairwise<Sum> : pairwise<Count>)(block, rows, wanted, need, reach);
  return (rows.weights ? weigh_labels : count_labels)(block, rows, wanted, need, reach);
}

uint64_t block_reach(const Block& block, const Rows& rows, uint64_t wanted, Weight need,
                     Weight* reach) {
  uint64_t found = 0;
  for (size_t first = 0; first < BLOCK; first += VECTOR_BYTES) {
    Block slice{block.labels + first, block.ahead, block.label_count};
    if (uint64_t lanes = wanted >> first & ALL_LANES)
      found |= vector_reach(slice, rows, lanes, need, reach + first) << first;
  }
  return found;
}

}  // namespace
}  // namespace wordbits
