// View::scan. It passes over as many guesses as it can, and finds the exact reach of the rest.
#include <bit>
#include <utility>

#include "thresholds.hpp"
#include "view.hpp"

namespace wordbits {
namespace {

constexpr size_t FEW = 256;  // so many results are kept in order, and then they tighten the cut

static_assert(Thresholds{}.pair_words <= Clashes::MOST_WORDS);

constexpr auto comes_first = [](const Contender& a, const Contender& b) {
  return a.floor < b.floor || (a.floor == b.floor && a.column < b.column);
};

// Takes out of the living guesses those with the most clashes to spare, and returns that number.
uint32_t take_most_spare(Spare& spare, uint64_t* taken) {
  std::copy_n(spare.alive, CHUNK, taken);
  uint32_t most = 0;
  for (int p = spare.planes; p--;) {
    uint64_t any = 0;
    for (size_t b = 0; b < CHUNK; b++) any |= taken[b] & spare.digits[p][b];
    for (size_t b = 0; b < CHUNK; b++) taken[b] &= spare.digits[p][b] | (any ? 0 : ~uint64_t{0});
    most = 2 * most + (any != 0);
  }
  for (size_t b = 0; b < CHUNK; b++) spare.alive[b] ^= taken[b];
  return most;
}

}  // namespace

class View::Scan {
 public:
  Scan(const View& view, const Node& node, const Wanted& wanted, Scanner& scanner,
       std::vector<Contender>& found);
  void run();

 private:
  bool pairs_pay() const;
  void by_blocks();
  void by_chunks();
  void check_chunk(size_t first, Weight need, Spare& spare);
  void check_block(size_t index, uint64_t lanes, Weight need, size_t ahead);
  Weight exact_reach(size_t column);
  Answers& laid_out();
  void offer(const Contender& next);

  Contender with_reach(size_t column, Weight reach) const {
    return {wanted_.prices.floor(node_.weight, node_.left, reach, scanner_.own[column]),
            view_.guesses_[column], uint32_t(column)};
  }
  Weight needed(Weight own, Cost cut) const {
    return wanted_.prices.reach_needed(node_.weight, node_.left, own, cut);
  }

  const View& view_;
  const Problem& problem_;
  const Node& node_;
  const Wanted& wanted_;
  Scanner& scanner_;
  std::vector<Contender>& found_;
  Contender mark_;  // a result must come before this
  std::optional<Rows> rows_;
  bool is_laid_out_ = false;
};

void View::scan(const Node& node, Wanted wanted, Scanner& scanner,
                std::vector<Contender>& found) const {
  Scan(*this, node, wanted, scanner, found).run();
}

View::Scan::Scan(const View& view, const Node& node, const Wanted& wanted, Scanner& scanner,
                 std::vector<Contender>& found)
    : view_(view),
      problem_(view.problem_),
      node_(node),
      wanted_(wanted),
      scanner_(scanner),
      found_(found),
      mark_{wanted.cut, 0, 0} {}

void View::Scan::run() {
  wanted_.among ? void(scanner_.allowed = *wanted_.among)
                : view_.mark_legal(node_, scanner_.allowed);
  found_.clear();
  scanner_.own.resize(std::max(scanner_.own.size(), view_.size()));
  for (Word word : node_.words) scanner_.own[view_.column_[word]] = problem_.weights[word];

  pairs_pay() ? by_chunks() : by_blocks();

  for (Word word : node_.words) scanner_.own[view_.column_[word]] = 0;
  if (wanted_.most > FEW) std::ranges::stable_sort(found_, {}, &Contender::floor);
  if (found_.size() > wanted_.most) found_.resize(wanted_.most);
  scanner_.work += 200 + 2 * view_.blocks_.size() + 20 * found_.size();
}

// A sub-view has tight ceilings and stays in cache, so its blocks are quicker.
bool View::Scan::pairs_pay() const {
  const size_t most_words =
      view_.is_sub_view_ ? thresholds.pair_words_in_sub_view : thresholds.pair_words;
  if (!Clashes::suit(problem_) || node_.words.size() > most_words) return false;
  size_t legal = 0;
  return std::ranges::any_of(scanner_.allowed, [&](uint64_t lanes) {
    return lanes && (legal += std::popcount(lanes)) > thresholds.pair_guesses;
  });
}

// Skips the blocks that their ceilings rule out.
void View::Scan::by_blocks() {
  const size_t blocks = view_.blocks_.size();
  Ceilings::InForce& ceilings = scanner_.ceilings;
  std::vector<Weight>& block_own = scanner_.block_own;
  ColumnSet& allowed = scanner_.allowed;
  ceilings.clear();
  if (view_.ceilings_ && node_.words.size() >= thresholds.ceiling_node_words)
    view_.ceilings_->find(node_.words, ceilings);
  block_own.assign(blocks, 0);
  for (Word word : node_.words) {
    Weight& own = block_own[view_.column_[word] / BLOCK];
    own = std::max(own, problem_.weights[word]);
  }

  Weight plain_need = needed(0, mark_.floor);
  Level plain_level = view_.level(plain_need);
  auto need_in = [&](size_t b) {
    return block_own[b] ? needed(block_own[b], mark_.floor) : plain_need;
  };
  auto next_from = [&](size_t b) {
    for (; b < blocks; b++) {
      if (!allowed[b]) continue;
      const Weight need = need_in(b);
      if (need > std::min(node_.weight, view_.blocks_[b].reach)) continue;
      if (allowed[b] &= ceilings.at_least(b, block_own[b] ? view_.level(need) : plain_level)) break;
    }
    return b;
  };
  const size_t ahead = 1 + 32 / node_.words.size();
  for (size_t b = next_from(0), after; b < blocks && mark_.floor > wanted_.least; b = after) {
    after = next_from(b + 1);
    const Cost cut = mark_.floor;
    check_block(b, allowed[b], need_in(b), std::max(after - b, ahead));
    if (mark_.floor != cut) plain_level = view_.level(plain_need = needed(0, mark_.floor));
  }
}

// Skips the guesses under which too many near neighbours clash.
void View::Scan::by_chunks() {
  if (!neighbours_paired) neighbours_paired = true;
  Clashes& clashes = scanner_.clashes;
  clashes.pair_up(problem_, node_.words, laid_out(), view_.stride_);
  scanner_.work += 12 * clashes.pair_count();
  for (size_t b = 0; b < view_.blocks_.size() && mark_.floor > wanted_.least; b += CHUNK) {
    const Weight need = needed(1, mark_.floor);
    if (need > node_.weight || !any_in_chunk(&scanner_.allowed[b])) continue;
    Spare spare;
    std::copy_n(&scanner_.allowed[b], CHUNK, spare.alive);
    scanner_.work += 20 + clashes.pair_count();
    if (problem_.kernels->count_clashes(view_.holders(0) + b, clashes.pairs(), node_.weight - need,
                                        spare))
      check_chunk(b, need, spare);
  }
}

// The most promising guesses go first, since they often rule out all the others.
void View::Scan::check_chunk(size_t first, Weight need, Spare& spare) {
  if (wanted_.most > FEW) {
    for (size_t b = 0; b < CHUNK; b++)
      if (spare.alive[b]) check_block(first + b, spare.alive[b], needed(1, mark_.floor + 1), 1);
    return;
  }
  for (uint64_t lanes[CHUNK]; any_in_chunk(spare.alive);) {
    const Weight ceiling = need + take_most_spare(spare, lanes);
    if (ceiling < needed(1, mark_.floor + 1)) return;
    for (size_t b = 0; b < CHUNK; b++)
      for (uint64_t rest = lanes[b]; rest; rest &= rest - 1) {
        const size_t column = (first + b) * BLOCK + std::countr_zero(rest);
        if (comes_first(with_reach(column, ceiling), mark_))
          offer(with_reach(column, exact_reach(column)));
      }
  }
}

void View::Scan::check_block(size_t index, uint64_t lanes, Weight need, size_t ahead) {
  if (need > node_.weight) return;
  if (std::popcount(lanes) <= int(thresholds.few_lanes)) {
    for (; lanes; lanes &= lanes - 1) {
      const size_t column = index * BLOCK + std::countr_zero(lanes);
      offer(with_reach(column, exact_reach(column)));
    }
    return;
  }
  if (!rows_) rows_ = view_.rows_of(node_.words, scanner_);
  scanner_.work += (problem_.alike ? 3 : 5) * (rows_->count + 4);
  Weight reach[BLOCK];
  lanes = problem_.kernels->reach(view_.block(index, ahead), *rows_, lanes, need, reach);
  for (; lanes; lanes &= lanes - 1) {
    const size_t lane = std::countr_zero(lanes), column = index * BLOCK + lane;
    const bool overstated = view_.blocks_[index].overflowing >> lane & 1;
    offer(with_reach(column, overstated ? exact_reach(column) : reach[lane]));
  }
}

// From the guess's patterns.
Weight View::Scan::exact_reach(size_t column) {
  const WordSet words = node_.words;
  const Pattern* row =
      laid_out().patterns(*problem_.kernels, problem_.spell(view_.guesses_[column]));
  scanner_.met.resize(pattern_count(problem_.length));
  scanner_.work += 40 + 2 * words.size();
  uint32_t* __restrict met = scanner_.met.data();
  // The heaviest word of each part is the last to leave its index.
  for (size_t i = words.size(); i--;) met[row[i]] = i;
  Weight reach = 0;
  for (size_t i = 0; i < words.size(); i++)
    reach += (met[row[i]] == i) * problem_.weights[words[i]];
  return reach;
}

Answers& View::Scan::laid_out() {
  if (!std::exchange(is_laid_out_, true)) problem_.lay_out(node_.words, scanner_.answers);
  return scanner_.answers;
}

void View::Scan::offer(const Contender& next) {
  if (!comes_first(next, mark_)) return;
  if (wanted_.most > FEW) return found_.push_back(next);
  found_.insert(std::ranges::upper_bound(found_, next, comes_first), next);
  if (found_.size() > wanted_.most) found_.pop_back();
  if (found_.size() == wanted_.most) mark_ = found_.back();
}

}  // namespace wordbits
