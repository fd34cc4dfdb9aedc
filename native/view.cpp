#include "view.hpp"

#include <bit>
#include <cstring>
#include <numeric>
#include <utility>

#include "dominance.hpp"
#include "parallel.hpp"
#include "thresholds.hpp"

namespace wordbits {
namespace {

// Numbers the parts of one guess after another, with the heaviest parts among the first 64.
class Labeller {
 public:
  Labeller(const Problem& problem, WordSet words)
      : problem_(problem),
        mass_(pattern_count(problem.length)),
        label_(mass_.size()),
        before_(words.size()),
        met_(words.size()) {
    problem.lay_out(words, answers_);
    for (Word word : words) weights_.push_back(problem.weights[word]);
  }

  // Writes a label for each word. Returns the number of parts and the reach.
  std::pair<size_t, Weight> label(Guess guess, Label* __restrict out) {
    const Pattern* __restrict row = answers_.patterns(*problem_.kernels, problem_.spell(guess));
    const size_t count = weights_.size();
    if (problem_.alike && mass_.size() < 256 && 2 * count > mass_.size())
      return label_alike(row, out);
    Weight* __restrict mass = mass_.data();
    uint32_t* __restrict met = met_.data();
    Label* __restrict label = label_.data();
    const Weight* weights = weights_.data();
    const size_t parts =
        tally(row, count, [=](size_t i) { return weights[i]; }, mass, before_.data(), met);
    if (parts > 64)
      std::nth_element(met, met + 64, met + parts,
                       [&](uint32_t a, uint32_t b) { return mass[row[a]] > mass[row[b]]; });
    Weight reach = 0;
    for (size_t part = 0; part < parts; part++) {
      reach += weights_[met[part]];
      label[row[met[part]]] = Label(std::min<size_t>(part, UNLABELLED));
      mass[row[met[part]]] = 0;
    }
    for (size_t i = 0; i < count; i++) out[i] = label[row[i]];
    return {parts, reach};
  }

 private:
  // Neighbours often share a pattern, and with a tally each, neither waits for the other.
  std::pair<size_t, Weight> label_alike(const Pattern* __restrict row, Label* __restrict out) {
    const size_t count = weights_.size();
    uint32_t tallies[2][256]{}, met[257];
    size_t i = 0, parts = 0;
#pragma GCC unroll 4
    for (; i + 1 < count; i += 2) tallies[0][row[i]]++, tallies[1][row[i + 1]]++;
    if (i < count) tallies[0][row[i]]++;
    for (uint32_t pattern = 0; pattern < mass_.size(); pattern++) {
      met[parts] = (tallies[0][pattern] + tallies[1][pattern]) << 8 | pattern;
      parts += met[parts] > 255;
    }
    if (parts > 64) std::nth_element(met, met + 64, met + parts, std::greater());
    Label label[256];
    for (size_t part = 0; part < parts; part++) label[met[part] % 256] = part;
#pragma GCC unroll 8
    for (i = 0; i < count; i++) out[i] = label[row[i]];
    return {parts, parts};
  }

  const Problem& problem_;
  Answers answers_;
  std::vector<Weight> weights_, mass_;
  std::vector<Label> label_;
  std::vector<Weight> before_;
  std::vector<uint32_t> met_;  // the first word of each part
};

// Copies 8 labels from each of 8 columns into 8 rows of a block.
void transpose_square(const Label* columns, size_t rows, Label* out) {
  static_assert(std::endian::native == std::endian::little);
  uint64_t x[8];
  for (int i = 0; i < 8; i++) std::memcpy(&x[i], columns + i * rows, 8);
  constexpr uint64_t MASKS[] = {0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};
#pragma GCC unroll 3
  for (int level = 0; level < 3; level++) {
#pragma GCC unroll 8
    for (int i = 0, step = 1 << level; i < 8; i++) {
      if (i & step) continue;
      uint64_t swapped = (x[i] >> 8 * step ^ x[i + step]) & MASKS[level];
      x[i] ^= swapped << 8 * step;
      x[i + step] ^= swapped;
    }
  }
  for (int i = 0; i < 8; i++) std::memcpy(out + i * BLOCK, &x[i], 8);
}

// Afterwards column c holds what column order[c] did.
void reorder_columns(Label* labels, size_t rows, std::vector<uint32_t> order) {
  std::vector<Label> held(rows);
  for (size_t first = 0; first < order.size(); first++) {
    if (order[first] == first) continue;
    std::memcpy(held.data(), labels + first * rows, rows);
    for (size_t to = first, from; order[to] != to; to = from) {
      from = std::exchange(order[to], to);
      std::memcpy(labels + to * rows, from == first ? held.data() : labels + from * rows, rows);
    }
  }
}

// A block is skipped only if the ceilings rule out all its guesses, which is likelier where they
// share their common letters. So within each tier of the order, such guesses are brought together.
void cluster(const Problem& problem, WordSet words, const std::vector<Guess>& guesses,
             std::vector<uint32_t>& order) {
  std::vector<size_t> counts(problem.alphabet), commonest(problem.alphabet);
  for (Word word : words)
    for (int i = 0; i < problem.length; i++) counts[problem.spell(problem.candidates[word])[i]]++;
  std::iota(commonest.begin(), commonest.end(), 0);
  std::ranges::stable_sort(commonest, std::greater(),
                           [&](size_t letter) { return counts[letter]; });
  std::vector<uint32_t> bit(problem.alphabet), letters(guesses.size());
  for (size_t rank = 0; rank < std::min<size_t>(32, bit.size()); rank++)
    bit[commonest[rank]] = 1u << (31 - rank);
  for (size_t g = 0; g < guesses.size(); g++)
    for (int i = 0; i < problem.length; i++) letters[g] |= bit[problem.spell(guesses[g])[i]];
  for (size_t first = 2 * BLOCK, end; first < order.size(); first = end) {
    end = std::min(order.size(), 4 * first);
    std::stable_sort(order.begin() + first, order.begin() + end,
                     [&](uint32_t a, uint32_t b) { return letters[a] < letters[b]; });
  }
}

}  // namespace

View::View(const Problem& problem, WordSet words, std::vector<Guess> guesses, int threads,
           Kept kept)
    : problem_(problem),
      is_sub_view_(words.size() < problem.candidates.size()),
      work_(30 * guesses.size()) {
  if (kept == UNDOMINATED) guesses = undominated(problem, words, std::move(guesses));
  work_ += guesses.size() * (60 + 2 * words.size());
  const size_t rows = (words.size() + 7) / 8 * 8, columns = guesses.size();
  // The labels are written column by column, and then sorted and turned in the same memory.
  blocks_.resize((columns + BLOCK - 1) / BLOCK);
  block_bytes_ = rows * BLOCK;
  labels_ = ZeroedArray<Label>(blocks_.size() * block_bytes_);
  std::vector<std::pair<size_t, Weight>> shapes(columns);
  in_slices(columns, 4 * rows, threads, [&](size_t begin, size_t end) {
    Labeller labeller(problem, words);
    for (size_t c = begin; c < end; c++)
      shapes[c] = labeller.label(guesses[c], labels_.data() + c * rows);
  });

  std::vector<uint32_t> order(columns);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](uint32_t a, uint32_t b) { return shapes[a].second > shapes[b].second; });
  if (words.size() >= thresholds.ceiling_view_words) cluster(problem, words, guesses, order);
  for (size_t c = 0; c < columns; c++) {
    auto [parts, reach] = shapes[order[c]];
    Summary& block = blocks_[c / BLOCK];
    block = {std::max(block.reach, reach),
             std::max(block.label_count, int(std::min<size_t>(parts, 256))),
             block.overflowing | uint64_t{parts >= UNLABELLED} << c % BLOCK};
    guesses_.push_back(guesses[order[c]]);
  }

  reorder_columns(labels_.data(), rows, std::move(order));
  in_slices(blocks_.size(), block_bytes_, threads, [&](size_t begin, size_t end) {
    std::vector<Label> by_column(block_bytes_);
    for (size_t b = begin; b < end; b++) {
      Label* block = labels_.data() + b * block_bytes_;
      std::memcpy(by_column.data(), block, block_bytes_);
      for (size_t c = 0; c < BLOCK; c += 8)
        for (size_t row = 0; row < rows; row += 8)
          transpose_square(&by_column[c * rows + row], rows, block + row * BLOCK + c);
    }
  });
  index(words);
  if (words.size() >= thresholds.ceiling_view_words)
    ceilings_.emplace(problem, words, [this](WordSet some) { return measure(some); });
}

void View::index(WordSet words) {
  std::vector<uint32_t> column_of(problem_.lexicon_size());
  for (size_t c = 0; c < size(); c++) column_of[guesses_[c]] = c;
  row_.resize(problem_.candidates.size());
  column_.resize(row_.size());
  for (size_t i = 0; i < words.size(); i++) {
    row_[words[i]] = i;
    column_[words[i]] = column_of[problem_.candidates[words[i]]];
  }
  stride_ = (blocks_.size() + CHUNK - 1) / CHUNK * CHUNK;
  unrestricted_.resize(stride_);
  for (size_t c = 0; c < size(); c++)
    unrestricted_[c / BLOCK] |= uint64_t{!problem_.restricted[guesses_[c]]} << c % BLOCK;
  if (is_sub_view_ && !problem_.binding() && !Clashes::suit(problem_)) return;
  holders_ = ZeroedArray<uint64_t>(fact_count(problem_) * stride_);
  for (size_t c = 0; c < size(); c++)
    for_each_fact(problem_.spell(guesses_[c]), problem_.length, [&](Fact fact) {
      holders_.data()[fact * stride_ + c / BLOCK] |= uint64_t{1} << c % BLOCK;
    });
}

void View::mark(Word word, ColumnSet& columns) const {
  columns[column_[word] / BLOCK] |= uint64_t{1} << column_[word] % BLOCK;
}

void View::mark_legal(const Node& node, ColumnSet& allowed) const {
  const size_t blocks = blocks_.size();
  allowed = unrestricted_;
  if (node.demands)
    node.demands->for_each([&](Demand demand) {
      const uint64_t *holding = holders(demand.fact), flip = demand.lacking ? ~uint64_t{0} : 0;
      for (size_t b = 0; b < blocks; b++) allowed[b] &= holding[b] ^ flip;
    });
  if (!problem_.any_restricted) return;
  for (Word word : node.words)
    if (problem_.is_likely_enough(word, node.words)) mark(word, allowed);
}

size_t View::legal_count(const Node& node, Scanner& scanner) const {
  mark_legal(node, scanner.allowed);
  size_t count = 0;
  for (uint64_t lanes : scanner.allowed) count += std::popcount(lanes);
  return count;
}

std::vector<Guess> View::legal_guesses(const Node& node, Scanner& scanner) const {
  mark_legal(node, scanner.allowed);
  for (Word word : node.words) mark(word, scanner.allowed);  // any may become likely enough
  std::vector<Guess> legal;
  for (size_t b = 0; b < blocks_.size(); b++)
    for (uint64_t lanes = scanner.allowed[b]; lanes; lanes &= lanes - 1)
      legal.push_back(guesses_[b * BLOCK + std::countr_zero(lanes)]);
  return legal;
}

Rows View::rows_of(WordSet words, Scanner& scanner) const {
  scanner.offsets.clear(), scanner.weights.clear();
  Weight total = 0;
  for (Word word : words) {
    scanner.offsets.push_back(row_[word] * BLOCK);
    total += scanner.weights.emplace_back(problem_.weights[word]);
  }
  const Weight* weights = problem_.alike ? nullptr : scanner.weights.data();
  return {scanner.offsets.data(), weights, uint32_t(words.size()), total};
}

Block View::block(size_t index, size_t ahead) const {
  return {labels_.data() + index * block_bytes_, ahead * block_bytes_, blocks_[index].label_count};
}

Level View::level(Weight some) const {
  return Level((uint64_t{std::min(some, reach())} * 255 + reach() - 1) / reach());
}

void View::add_reaches(WordSet words, Scanner& scanner, std::vector<Weight>& sums) const {
  const Rows rows = rows_of(words, scanner);
  sums.resize(blocks_.size() * BLOCK);
  Weight reach[BLOCK];
  for (size_t b = 0; b < blocks_.size(); b++) {
    problem_.kernels->reach(block(b, 1), rows, ~uint64_t{0}, 0, reach);
    for (size_t lane = 0; lane < BLOCK; lane++) sums[b * BLOCK + lane] += reach[lane];
  }
}

std::vector<Level> View::measure(WordSet words) const {
  Scanner scanner;
  std::vector<Weight> reaches;
  add_reaches(words, scanner, reaches);
  std::vector<Level> levels;
  for (Weight reach : reaches) levels.push_back(level(reach));
  return levels;
}

}  // namespace wordbits
