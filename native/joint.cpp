#include "joint.hpp"

#include <bit>
#include <cmath>

namespace wordbits {
namespace {

constexpr double TIE = 1e-12;              // costs that differ by less are taken as equal
constexpr size_t ALWAYS_EXACT_WORDS = 12;  // a last board this small is searched at full width
constexpr size_t FIRST_TRIES = 8;
constexpr double UNBOUNDED = 2 * JointSearch::NEVER;

// Only orders the guesses. A board that is far from solved needs more than its share of them.
double doubt_of(double beyond) { return beyond * (1 + 2 * beyond * beyond); }

}  // namespace

// A level that is taken for as long as this lives, with the state's boards laid out.
class JointSearch::Entered {
 public:
  Entered(JointSearch& search, const State& state) : search_(search) {
    if (search.depth_ == search.levels_.size()) search.levels_.emplace_back();
    level_ = &search.levels_[search.depth_];
    const size_t count = state.boards.size();
    if (level_->frames.size() < count) level_->frames.resize(count), level_->parts.resize(count);
    for (size_t b = 0; b < count; b++) {
      Frame& frame = level_->frames[b];
      const WordSet words = frame.node.words = state.boards[b].words;
      if (frame.words.size() < words.size()) frame.words.resize(words.size());
      if (words.size() > 1) search.problem_.lay_out(words, frame.answers);
    }
    search.depth_++;
  }
  Entered(const Entered&) = delete;
  ~Entered() { search_.depth_--; }
  operator Level&() const { return *level_; }

 private:
  JointSearch& search_;
  Level* level_;
};

JointSearch::JointSearch(Problem problem, std::vector<std::vector<Word>> boards, size_t bytes)
    : shared_(std::move(problem), bytes, 1),
      problem_(shared_.problem),
      penalty_(problem_.penalty == LOST ? NEVER : problem_.penalty),
      first_boards_(std::move(boards)),
      is_candidate_(problem_.lexicon_size()),
      stamps_(pattern_count(problem_.length)) {
  for (WordSet words : first_boards_) root_.boards.push_back(board_of(words, 1));
  root_.left = problem_.left;
  describe(root_);
}

JointSearch::Board JointSearch::board_of(WordSet words, Weight whole) const {
  Key key;
  for (Word word : words) key = key ^ shared_.word_keys[word];
  const Weight weight = problem_.weight_of(words);
  const double miss = double(weight - problem_.weights[words[0]]) / weight;
  return {words, weight, key.scrambled(), double(weight) / whole, miss};
}

// Fills in all but the boards and the guesses left. Boards that are alike may share an answer.
void JointSearch::describe(State& state) const {
  std::vector<Board>& boards = state.boards;
  state.sets = 0, state.distinct = 0, state.miss = 1, state.key = {};
  state.words = 0;
  size_t kept = 0;
  for (const Board& board : boards) {
    int twins = 0;
    for (size_t b = 0; b < kept; b++) twins += boards[b].words[0] == board.words[0];
    if (twins && board.words.size() == 1) continue;
    if (!twins) state.sets++, state.distinct++, state.words += board.words.size();
    for (size_t i = 0; twins && i < board.words.size(); i++) {
      const double chance = double(problem_.weights[board.words[i]]) / board.weight;
      state.distinct += chance * std::pow(1 - chance, twins);
    }
    state.miss *= board.miss, state.key = state.key + board.key;
    boards[kept++] = board;
  }
  boards.resize(kept);
}

void JointSearch::Prospect::add(Weight total, Weight reach, Weight own) {
  const double unit = 1.0 / total, beyond = (total - std::min(total, reach)) * unit;
  miss_now *= (total - own) * unit, win_all *= own * unit;
  miss_next *= beyond + own * unit, miss_both *= beyond, doubt += doubt_of(beyond);
}

// Each different answer takes a guess. Of the others, this counts the first two.
double JointSearch::guesses_floor(const State& state, const Prospect& prospect) const {
  return state.distinct + prospect.miss_now + prospect.miss_next - prospect.win_all;
}

JointSearch::Try JointSearch::to_try(const State& state, const Prospect& prospect,
                                     Guess guess) const {
  const int spare = state.left - state.sets;
  const double lost = spare == 0 ? prospect.miss_now : spare == 1 ? prospect.miss_both : 0;
  const double floor = guesses_floor(state, prospect) + forfeit(lost);
  // Each other board's answer is a free look at this one.
  const double order = floor - prospect.miss_next / 2 + prospect.doubt / (state.boards.size() - 1);
  return {floor, order, guess};
}

// Lists each board's parts in the level.
JointSearch::Prospect JointSearch::split(Level& level, const State& state, Guess guess) {
  Prospect prospect;
  for (size_t b = 0; b < state.boards.size(); b++) {
    const Board& board = state.boards[b];
    std::vector<Board>& parts = level.parts[b];
    Weight own = board.weight, reach = 0;
    parts.clear();
    auto add = [&](WordSet words, Code = 0) {
      own -= parts.emplace_back(board_of(words, board.weight)).weight;
      reach += problem_.weights[words[0]];
    };
    if (board.words.size() > 1)
      walker_.split(level.frames[b], guess, add);
    else if (problem_.candidates[board.words[0]] != guess)
      add(board.words);
    std::ranges::sort(parts, [](const Board& x, const Board& y) {
      return std::pair(x.weight, y.words[0]) > std::pair(y.weight, x.words[0]);
    });
    if (own) parts.push_back({{}, own, {}, double(own) / board.weight, 1});
    prospect.add(board.weight, reach + own, own);
  }
  return prospect;
}

// Calls visit(state, chance) for each combination of the level's parts, until it returns false.
template <class Visit>
void JointSearch::for_each_outcome(Level& level, const State& state, Visit visit) {
  const size_t count = state.boards.size();
  level.outcome.assign(count, 0);
  for (size_t turned = 0; turned < count;) {
    double chance = 1;
    level.next.boards.clear();
    for (size_t b = 0; b < count; b++) {
      const Board& part = level.parts[b][level.outcome[b]];
      chance *= part.chance;
      if (!part.words.empty()) level.next.boards.push_back(part);
    }
    level.next.left = state.left - 1;
    describe(level.next);
    walker_.scanner.work += 50 + 25 * count;
    walker_.check_budget();
    if (!visit(level.next, chance)) return;
    for (turned = 0; turned < count; level.outcome[turned++] = 0)
      if (++level.outcome[turned] < level.parts[turned].size()) break;
  }
}

// Starts from the guess's floor, which is the mean of its outcomes' floors, and raises each in
// turn.
double JointSearch::evaluate(Level& level, const State& state, Opening opening, double beta) {
  double total = guesses_floor(state, split(level, state, opening[0]));
  if (total >= beta) return total;
  for_each_outcome(level, state, [&](const State& next, double chance) {
    const double floor = next.floor();
    const double cut = std::min(UNBOUNDED, floor + (beta - total) / chance);
    const double cost = play(next, opening.subspan(1), cut).cost;
    total += chance * (cost - floor);
    if (cost >= cut) total = std::max(total, beta);  // whatever the rounding
    return total < beta;
  });
  return total;
}

JointSearch::Best JointSearch::play(const State& state, Opening opening, double beta) {
  if (state.boards.empty()) return {0, EXACT, 0};
  if (state.left < state.sets) {  // lost, so only the number of guesses still matters
    if (penalty_ + state.floor() >= beta || penalty_ == NEVER)
      return {penalty_ + state.floor(), TRIVIAL, 0};
    State unlimited = state;
    unlimited.left = state.words + opening.size();
    Best best = play(unlimited, opening, beta - penalty_);
    return best.cost += penalty_, best;
  }
  if (opening.empty()) return solve(state, beta);
  const double cost = evaluate(Entered(*this, state), state, opening, beta);
  return {cost, cost < beta ? EXACT : TRIVIAL, opening[0]};
}

JointSearch::Best JointSearch::solve(const State& state, double beta) {
  const double floor = state.floor();
  auto is_known = [](const Board& board) { return board.words.size() == 1; };
  if (std::ranges::all_of(state.boards, is_known))
    return {floor, EXACT, problem_.candidates[state.boards[0].words[0]]};
  if (floor >= beta) return {floor, TRIVIAL, 0};
  if (state.boards.size() == 1) return solve_last_board(state, beta);

  // A narrow search may miss the best guess, so what it finds is kept apart.
  const size_t width = walker_.effort.width;
  const Key key = state.key_with_limit(), narrow = key ^ Key::of(WIDTH, width);
  Best best;
  auto recall = [&](Key key) {
    Knowledge known;
    walker_.scanner.work += 30;
    if (!shared_.table.find(key, known)) return false;
    best = {std::bit_cast<double>(known.bound), known.stage, known.guess};
    return best.stage == EXACT || best.cost >= beta;
  };
  if (recall(key)) return best;
  if (width && recall(narrow)) return shortcuts_++, best;

  const uint64_t shortcuts = shortcuts_;
  if (auto known = std::ranges::find_if(state.boards, is_known); known != state.boards.end())
    best = play(state, Opening(&problem_.candidates[known->words[0]], 1), beta);
  else
    best = branch(state, beta);
  shared_.table.store(shortcuts == shortcuts_ ? key : narrow, state.words,
                      {std::bit_cast<Cost>(best.cost), best.stage, best.guess});
  return best;
}

JointSearch::Best JointSearch::solve_last_board(const State& state, double beta) {
  const Board& board = state.boards[0];
  const size_t size = board.words.size(), width = walker_.effort.width;
  const Node node{board.words, board.weight, Walker::limit_for(size, state.left), nullptr,
                  &shared_.view};
  const Cost cut = std::min<double>(std::floor(beta * board.weight) + 1, LOST);
  if (size <= ALWAYS_EXACT_WORDS) walker_.effort.width = 0;
  shortcuts_ += walker_.effort.width != 0;
  const Knowledge known = mean_.solve_afresh(node, cut);
  walker_.effort.width = width;
  return {known.bound < LOST ? double(known.bound) / board.weight : NEVER,
          known.bound < cut ? EXACT : TRIVIAL,
          size < 3 ? problem_.candidates[board.words[0]] : known.guess};
}

// Tries first the candidates that may beat every other guess, since they often spare a scan.
JointSearch::Best JointSearch::branch(const State& state, double beta) {
  Entered entered(*this, state);
  Level& level = entered;
  std::vector<Try>& tries = level.tries;
  const size_t width = walker_.effort.width;
  Best best{beta, TRIVIAL, 0};
  auto cut = [&] { return best.stage == EXACT ? best.cost - TIE : best.cost; };
  // Of the tries with a floor below `limit`, takes out the most promising.
  auto try_some = [&](size_t most, double limit) {
    auto end = std::partition(tries.begin(), tries.end(),
                              [&](const Try& one) { return one.floor < std::min(limit, cut()); });
    auto last = tries.begin() + std::min<size_t>(most, end - tries.begin());
    std::partial_sort(tries.begin(), last, end, [](const Try& a, const Try& b) {
      return std::pair(a.order, a.guess) < std::pair(b.order, b.guess);
    });
    walker_.scanner.work += 4 * tries.size() + 40 * (last - tries.begin());
    for (auto one = tries.begin(); one != last; one++) {
      if (one->floor >= cut()) continue;
      const double to_beat = cut();
      if (double cost = evaluate(level, state, Opening(&one->guess, 1), to_beat); cost < to_beat)
        best = {cost, EXACT, one->guess};
    }
    tries.erase(tries.begin(), last);
  };

  const double others = to_try(state, {1, 0, 0, 0}, 0).floor;
  list_candidates(level, state);
  try_some(width ? width : ALL, others + TIE);
  if (others < cut()) {
    list_others(level, state, cut());
    try_some(width ? width : FIRST_TRIES, UNBOUNDED);
    if (!width) try_some(ALL, UNBOUNDED);
  }
  shortcuts_ += std::ranges::any_of(tries, [&](const Try& one) { return one.floor < cut(); });
  return best;
}

void JointSearch::list_candidates(Level& level, const State& state) {
  level.tries.clear();
  for (const Board& home : state.boards) {
    auto is_twin = [&](const Board& board) { return board.words[0] == home.words[0]; };
    if (&*std::ranges::find_if(state.boards, is_twin) != &home) continue;
    for (Word word : home.words) {
      const Guess guess = problem_.candidates[word];
      Prospect prospect;
      for (size_t b = 0; b < state.boards.size(); b++) {
        const Board& board = state.boards[b];
        const Pattern* row =
            level.frames[b].answers.patterns(*problem_.kernels, problem_.spell(guess));
        Weight reach = 0;
        stamp_++, walker_.scanner.work += 30 + 2 * board.words.size();
        for (size_t i = 0; i < board.words.size(); i++)
          if (std::exchange(stamps_[row[i]], stamp_) != stamp_)
            reach += problem_.weights[board.words[i]];
        prospect.add(board.weight, reach, is_twin(board) ? problem_.weights[word] : 0);
      }
      level.tries.push_back(to_try(state, prospect, guess));
    }
  }
}

// Adds the guesses that cannot win, but tell something and have a floor below the cut.
void JointSearch::list_others(Level& level, const State& state, double cut) {
  const View& view = shared_.view;
  const size_t count = state.boards.size();
  auto mark_candidates = [&](uint8_t mark) {
    for (const Board& board : state.boards)
      for (Word word : board.words) is_candidate_[problem_.candidates[word]] = mark;
  };
  reaches_.resize(std::max(reaches_.size(), count));
  std::vector<double> units;
  double idle = 0;  // the doubt that is left by a guess that splits no board
  for (size_t b = 0; b < count; b++) {
    const Board& board = state.boards[b];
    reaches_[b].clear();
    view.add_reaches(board.words, walker_.scanner, reaches_[b]);
    walker_.scanner.work += view.size() * (board.words.size() + 40) / 16;
    units.push_back(1.0 / board.weight), idle += doubt_of(board.miss);
  }
  mark_candidates(1);
  for (size_t column = 0; column < view.size(); column++) {
    double miss = 1, doubt = 0;
    for (size_t b = 0; b < count; b++) {
      const Weight weight = state.boards[b].weight;
      const double beyond = (weight - std::min(weight, reaches_[b][column])) * units[b];
      miss *= beyond, doubt += doubt_of(beyond);
    }
    const Try one = to_try(state, {1, 0, miss, miss, doubt}, view.guess(column));
    if (one.floor < cut && doubt < idle - TIE && !is_candidate_[one.guess])
      level.tries.push_back(one);
  }
  mark_candidates(0);
}

std::vector<double> JointSearch::follow(const State& given, Opening opening) {
  if (given.boards.empty()) return {1};
  State state = given;
  if (state.left < state.sets) state.left = state.words + opening.size();
  const Key key = state.key_with_limit();
  const bool is_free = opening.empty();
  if (auto found = followed_.find(key); is_free && found != followed_.end()) return found->second;

  const Guess guess = is_free ? solve(state, UNBOUNDED).guess : opening[0];
  Entered level(*this, state);
  split(level, state, guess);
  std::vector<double> lengths;
  for_each_outcome(level, state, [&](const State& next, double chance) {
    const std::vector<double> rest = follow(next, opening.subspan(!is_free));
    lengths.resize(std::max(lengths.size(), rest.size() + 1));
    for (size_t i = 0; i < rest.size(); i++) lengths[i + 1] += chance * rest[i];
    return true;
  });
  return is_free ? followed_[key] = lengths : lengths;
}

void JointSearch::begin(Effort effort) {
  walker_.effort = effort, shortcuts_ = 0;
  walker_.scanner.work = 0;
}

std::optional<JointResult> JointSearch::cost(Opening opening, double beta, Effort effort) {
  begin(effort);
  std::optional<JointResult> result;
  try {
    const Best best = play(root_, opening, beta);
    result = {best.cost, best.guess, !shortcuts_};
  } catch (const Stopped&) {
  }
  walker_.earlier_work += walker_.scanner.work;
  return result;
}

std::vector<double> JointSearch::lengths(Opening opening, size_t width) {
  begin({width, ~uint64_t{0}, 1});
  followed_.clear();
  return follow(root_, opening);
}

}  // namespace wordbits
