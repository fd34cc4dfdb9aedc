#include "dominance.hpp"

#include <bit>

namespace wordbits {
namespace {

// A guess's tiles, packed exactly, with zero for the idle ones.
using Signature = uint64_t;

constexpr uint64_t MIXER = 0x9e3779b97f4a7c15;
constexpr size_t FILTER_BITS = 16, BATCH = 256;

// What each tile adds to a signature, at [letter * length + index].
std::vector<Signature> tile_signatures(const Problem& problem, WordSet words, int tile_bits) {
  const size_t length = problem.length;
  std::vector<size_t> placed(problem.alphabet * length), copies(placed.size());
  for (Word word : words) {
    const Letter* letters = problem.spell(problem.candidates[word]);
    for (size_t i = 0; i < length; i++) {
      placed[letters[i] * length + i]++;
      copies[letters[i] * length + std::count(letters, letters + i, letters[i])]++;
    }
  }
  auto unanimous = [&](size_t count) {
    return !count || (!problem.binding() && count == words.size());
  };
  std::vector<Signature> tiles(placed.size());
  for (size_t letter = 0; letter < problem.alphabet; letter++) {
    auto counts = copies.begin() + letter * length;
    bool counted = std::all_of(counts, counts + length, unanimous);
    for (size_t i = 0; i < length; i++)
      if (!counted || !unanimous(placed[letter * length + i]))
        tiles[letter * length + i] = Signature(letter + 1) << i * tile_bits;
  }
  return tiles;
}

// Finds the first guess with a signature.
class FirstWith {
 public:
  static constexpr uint32_t NONE = ~uint32_t{0};

  explicit FirstWith(const std::vector<Signature>& signatures)
      : signatures_(signatures),
        bits_(std::bit_width(signatures.size()) + 2),
        slots_(size_t{1} << bits_, NONE) {}

  uint32_t& operator[](Signature signature) {
    size_t slot = signature * MIXER >> (64 - bits_);
    while (slots_[slot] != NONE && signatures_[slots_[slot]] != signature)
      slot = (slot + 1) & (slots_.size() - 1);
    return slots_[slot];
  }

 private:
  const std::vector<Signature>& signatures_;
  int bits_;
  std::vector<uint32_t> slots_;
};

}  // namespace

std::vector<Guess> undominated(const Problem& problem, WordSet words, std::vector<Guess> guesses) {
  const int length = problem.length, tile_bits = 64 / length;
  if (problem.alphabet >> tile_bits || problem.mode == Mode::STRICT) return guesses;
  const std::vector<Signature> tiles = tile_signatures(problem, words, tile_bits);
  if (std::find(tiles.begin(), tiles.end(), 0) == tiles.end()) return guesses;

  std::vector<Signature> signatures(guesses.size());
  std::vector<uint8_t> needed(guesses.size()), has_idle_tile(guesses.size());
  FirstWith first_with(signatures);
  for (size_t g = 0; g < guesses.size(); g++) {
    if (problem.restricted[guesses[g]]) continue;
    const Letter* letters = problem.spell(guesses[g]);
    for (int i = 0; i < length; i++) {
      const Signature tile = tiles[letters[i] * length + i];
      signatures[g] |= tile, has_idle_tile[g] |= !tile;
    }
    if (uint32_t& first = first_with[signatures[g]]; first == FirstWith::NONE)
      first = g, needed[g] = true;
  }
  // Strike out whatever has one or two tiles fewer. Longer gaps are rare, and nearly always
  // bridged. A finer split may cost more where it takes away later guesses.
  if (!problem.binding() && !problem.any_restricted) {
    // Most are no guess's. A filter drops those without a branch, which the processor would miss.
    std::vector<uint8_t> may_be_taken(size_t{1} << FILTER_BITS);
    auto filter = [&](Signature signature) -> uint8_t& {
      return may_be_taken[signature * MIXER >> (64 - FILTER_BITS)];
    };
    std::vector<uint32_t> distinct;
    for (size_t g = 0; g < guesses.size(); g++)
      if (needed[g]) distinct.push_back(g);
    for (uint32_t g : distinct) filter(signatures[g]) |= has_idle_tile[g];
    Signature coarser[BATCH + MAX_LENGTH * MAX_LENGTH];
    size_t waiting = 0;
    auto offer = [&](Signature signature) {
      coarser[waiting] = signature, waiting += filter(signature);
    };
    for (uint32_t g : distinct) {
      Signature live[MAX_LENGTH];
      int count = 0;
      for (int i = 0; i < length; i++)
        count += (live[count] = tiles[problem.spell(guesses[g])[i] * length + i]) != 0;
      for (int i = 0; i < count; i++) {
        offer(signatures[g] ^ live[i]);
        for (int j = 0; j < i; j++) offer(signatures[g] ^ live[i] ^ live[j]);
      }
      if (waiting < BATCH && g != distinct.back()) continue;
      while (waiting)
        if (uint32_t first = first_with[coarser[--waiting]]; first != FirstWith::NONE)
          needed[first] = false;
    }
  }

  std::vector<bool> is_candidate(problem.lexicon_size());
  for (Word word : words) is_candidate[problem.candidates[word]] = true;
  size_t count = 0;
  for (size_t g = 0; g < guesses.size(); g++)
    if (needed[g] || is_candidate[guesses[g]]) guesses[count++] = guesses[g];
  guesses.resize(count);
  return guesses;
}

}  // namespace wordbits
