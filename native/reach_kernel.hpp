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
inline Bytes labels_in_pass(int first) { return splat(first + 64 > UNLABELLED ? 63 : 64); }

template <int PLANES>
uint64_t count_labels(const Block& block, const Rows& rows, uint64_t wanted, Weight need,
                      Weight* reach) {
  constexpr uint32_t STRIDE = 12;
  const Bytes full = splat(255), needed = splat(need < 255 ? need : 255);
  Bytes distinct{}, most{};
  for (int first = 0; first < block.label_count; first += 64) {
    const Bytes limit = labels_in_pass(first), last = limit + uint8_t(first - 1);
    Bytes seen[PLANES]{}, later{}, before = distinct;
    for (uint32_t done = 0; done < rows.count;) {
      // No lane can fall short before more words have gone by than may clash.
      uint32_t safe = rows.total - need, end = (done > safe ? done : safe) + STRIDE;
      end = end + STRIDE / 2 < rows.count ? end : rows.count;
#pragma GCC unroll 2
      for (; done < end; done++) {
        Bytes row = load_row(block, rows, done);
        OneHot label(row - uint8_t(first), limit);
        for (int k = 0; k < PLANES; k++) seen[k] |= label.plane(k);
        if (PLANES == 8) later = row > last ? least(later, full - 1) + 1 : later;
      }
      distinct = before;
      for (int k = 0; k < PLANES; k++) distinct += popcount(seen[k]);
      most = distinct + least(later, full - distinct);
      most += least(splat(rows.count - done < 255 ? rows.count - done : 255), full - most);
      if (!(wanted &= at_most(needed, most))) return 0;
    }
    if (!(wanted & at_most(splat(1), later))) break;
  }
  for (uint64_t rest = wanted; rest; rest &= rest - 1) {
    int lane = __builtin_ctzll(rest);
    reach[lane] = most[lane] == 255 ? rows.total : most[lane];
  }
  return wanted;
}

inline uint64_t weigh_labels(const Block& block, const Rows& rows, uint64_t wanted, Weight need,
                             Weight* reach) {
  const Weight allowed = rows.total - need;
  Sum lost;
  for (int first = 0; first < block.label_count; first += 64) {
    Bytes seen[8]{};
    for (uint32_t i = 0; i < rows.count; i++) {
      OneHot label(load_row(block, rows, i) - uint8_t(first), labels_in_pass(first));
      Bytes clash{};
      for (int k = 0; k < 8; k++) {
        Bytes plane = label.plane(k);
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
  if (rows.weights) return weigh_labels(block, rows, wanted, need, reach);
  if (block.label_count <= 32) return count_labels<4>(block, rows, wanted, need, reach);
  if (block.label_count <= 48) return count_labels<6>(block, rows, wanted, need, reach);
  return count_labels<8>(block, rows, wanted, need, reach);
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
