// What is known of the sets met so far, shared by all threads.
//
// It is a cache: it grows up to a limit and then forgets the smallest sets, and a read or a write
// that meets another thread's write is dropped. That costs time, never correctness.
#pragma once

#include <atomic>
#include <deque>
#include <mutex>

#include "key.hpp"
#include "memory.hpp"
#include "problem.hpp"

namespace wordbits {

// How much work stands behind a bound.
enum Stage : uint8_t { TRIVIAL, CANDIDATES_TRIED, SCANNED, EXACT };

struct Knowledge {
  Cost bound;  // a lower bound on the cost; the cost itself at EXACT
  Stage stage;
  Guess guess = 0;  // the most promising at SCANNED, the best at EXACT
};

class Table {
 public:
  static constexpr size_t GUESS_IDS = 1 << 22;

  // Each level is GROWTH times the last. Other threads may still be reading an old one, so all are
  // kept, and the limit covers their sum.
  explicit Table(size_t bytes) : most_buckets_(bytes / sizeof(Bucket) * (GROWTH - 1) / GROWTH) {
    size_t buckets = most_buckets_ = std::max<size_t>(most_buckets_, 1);
    while (buckets > FIRST_BUCKETS) buckets /= GROWTH;
    current_ = &levels_.emplace_back(buckets);
  }

  void prefetch(Key key) const { __builtin_prefetch(&current().bucket(key)); }

  bool find(Key key, Knowledge& known) const {
    for (const Entry& entry : current().bucket(key).entries)
      if (Copy copy; entry.high.load(RELAXED) == key.high && entry.read(copy) && copy.key == key)
        return known = copy.known, true;
    return false;
  }

  void store(Key key, size_t set_size, Knowledge known) {
    Level& level = current();
    // Counting one new entry in 16 keeps the threads off each other's cache line.
    if (level.put({key, known, std::min<size_t>(set_size, 255)}) && key.low % 16 == 0 &&
        level.sixteenths.fetch_add(1, RELAXED) == level.size / 24)
      grow(level);
  }

 private:
  static constexpr size_t GROWTH = 4, FIRST_BUCKETS = 1 << 13;
  static constexpr auto RELAXED = std::memory_order_relaxed, ACQUIRE = std::memory_order_acquire,
                        RELEASE = std::memory_order_release;

  struct Copy {
    Key key;
    Knowledge known;
    size_t set_size;
  };

  // A sequence lock. `tag` holds, from the top: a version of 32 bits, odd during a write; the
  // set's size in 8; the stage in 2; the guess in 22.
  struct Entry {
    static constexpr uint64_t VERSION = uint64_t{1} << 32;
    std::atomic<uint64_t> tag, high, low, bound;

    size_t set_size() const { return tag.load(RELAXED) >> 24 & 255; }

    bool read(Copy& copy) const {
      uint64_t seen = tag.load(ACQUIRE);
      copy = {{high.load(ACQUIRE), low.load(ACQUIRE)},
              {Cost(bound.load(ACQUIRE)), Stage(seen >> 22 & 3), Guess(seen % GUESS_IDS)},
              size_t(seen >> 24 & 255)};
      return copy.set_size && !(seen & VERSION) && tag.load(RELAXED) == seen;
    }

    void write(const Copy& copy) {
      uint64_t seen = tag.load(RELAXED);
      if (seen & VERSION || !tag.compare_exchange_strong(seen, seen + VERSION, ACQUIRE)) return;
      high.store(copy.key.high, RELEASE);
      low.store(copy.key.low, RELEASE);
      bound.store(copy.known.bound, RELEASE);
      uint64_t fields = copy.set_size << 24 | uint64_t{copy.known.stage} << 22 | copy.known.guess;
      tag.store((seen / VERSION + 2) * VERSION | fields, RELEASE);
    }
  };

  struct Bucket {
    Entry entries[2];
  };

  struct Level {
    explicit Level(size_t size) : size(size), buckets(size) {}

    Bucket& bucket(Key key) const { return buckets.data()[(__uint128_t(key.high) * size) >> 64]; }

    // True if the key is new here.
    bool put(const Copy& copy) {
      auto& [first, second] = bucket(copy.key).entries;
      for (Entry* entry : {&first, &second})
        if (entry->high.load(RELAXED) == copy.key.high) return entry->write(copy), false;
      (first.set_size() <= second.set_size() ? first : second).write(copy);
      return true;
    }

    size_t size;
    ZeroedArray<Bucket> buckets;
    alignas(64) std::atomic<size_t> sixteenths = 0;
  };

  Level& current() const { return *current_.load(ACQUIRE); }

  void grow(const Level& old) {
    if (old.size * GROWTH > most_buckets_) return;
    std::lock_guard lock(growing_);
    Level* next;
    try {
      next = &levels_.emplace_back(old.size * GROWTH);
    } catch (const std::bad_alloc&) {
      return;  // the machine has less than the limit; go on with what there is
    }
    size_t copied = 0;
    for (size_t i = 0; i < old.size; i++)
      for (const Entry& entry : old.buckets.data()[i].entries)
        if (Copy copy; entry.read(copy)) copied += next->put(copy);
    next->sixteenths = std::min(copied / 16, next->size / 24);
    current_.store(next, RELEASE);
  }

  size_t most_buckets_;
  std::deque<Level> levels_;
  std::atomic<Level*> current_;
  std::mutex growing_;
};

}  // namespace wordbits
