#include "walker.hpp"

#include <numeric>

namespace wordbits {
namespace {

constexpr uint64_t WORK_BETWEEN_QUESTIONS = 20'000'000;
constexpr size_t TRAPS_SHARE = 8;  // traps may take one part in so many of the memory

size_t costly_share(const Problem& problem, size_t bytes) {
  return problem.goal == Goal::LOSSES ? bytes / TRAPS_SHARE / 2 : 0;
}

std::vector<Word> all_words(const Problem& problem) {
  std::vector<Word> words(problem.candidates.size());
  std::iota(words.begin(), words.end(), 0);
  return words;
}

}  // namespace

Shared::Shared(Problem given, size_t bytes, int threads)
    : problem(std::move(given)),
      words(all_words(problem)),
      view(problem, words, problem.pool, threads),
      root{words, problem.weight_of(words), problem.left, problem.binding() ? &no_demands : nullptr,
           &view},
      table(bytes - bytes / TRAPS_SHARE),
      traps(words.size(), bytes / TRAPS_SHARE - costly_share(problem, bytes)),
      costly_traps(words.size(), costly_share(problem, bytes)) {
  for (Word word : words) word_keys.push_back(Key::of(WORD, word));
}

const Families& Shared::families() {
  std::call_once(finding_families_, [&] { families_.emplace(problem); });
  return *families_;
}

Walker::Walker(Shared& shared)
    : shared(shared),
      problem(shared.problem),
      sizes_(pattern_count(problem.length)),
      starts_(sizes_.size()),
      places_(problem.candidates.size()),
      firsts_(places_.size()) {}

Walker::Entered::Entered(Walker& walker, const Node& node) : walker_(walker) {
  if (walker.depth_ == walker.frames_.size()) walker.frames_.push_back(std::make_unique<Frame>());
  frame_ = walker.frames_[walker.depth_].get();
  frame_->node = node;
  if (frame_->words.size() < node.words.size()) frame_->words.resize(node.words.size());
  const bool is_root = node.words.data() == walker.shared.words.data();
  if (!(std::exchange(frame_->is_root, is_root) && is_root))
    walker.problem.lay_out(node.words, frame_->answers);
  walker.depth_++;
}

void Walker::check_budget() {
  if (scanner.work > effort.work) throw Stopped{};
  if (!effort.keep_going || earlier_work + scanner.work < next_question_) return;
  next_question_ = earlier_work + scanner.work + WORK_BETWEEN_QUESTIONS;
  if (!(*effort.keep_going)()) throw Stopped{};
}

void Walker::list_parts(Frame& frame, Guess guess, size_t least) {
  frame.parts.clear();
  split(frame, guess, [&](WordSet words, Code pattern) {
    if (words.size() < least) return;
    const int left = limit_for(words.size(), frame.node.left - 1);
    frame.parts.push_back({{words, problem.weight_of(words), left, {}, frame.node.view}, pattern});
  });
  std::ranges::sort(frame.parts, is_larger);
  bind_parts(frame, guess);
}

void Walker::bind_parts(Frame& frame, Guess guess, size_t first) {
  if (!frame.node.demands) return;
  if (frame.demands.size() < frame.parts.size()) frame.demands.resize(frame.parts.size());
  for (size_t p = first; p < frame.parts.size(); p++) {
    frame.demands[p].assign(problem, *frame.node.demands, guess, frame.parts[p].pattern);
    frame.parts[p].node.demands = &frame.demands[p];
  }
}

Opened Walker::open(Frame& frame, Opening opening) {
  Opened opened;
  std::ranges::copy(frame.node.words, frame.words.begin());
  frame.parts.assign(1, {frame.node, 0});
  frame.parts[0].node.words = WordSet(frame.words.data(), frame.node.words.size());
  Weight playing = frame.node.weight;
  for (int turn = 1; turn <= int(opening.size()); turn++) {
    opened.turns += playing;
    const Weight before = std::exchange(playing, 0);
    for (const Part& whole : std::exchange(frame.parts, {})) {
      // Its parts take its own place among the frame's words.
      Word* place = &frame.words[whole.node.words.data() - frame.words.data()];
      split(enter(turn == 1 ? frame.node : whole.node), opening[turn - 1],
            [&](WordSet words, Code pattern) {
              const Node node{WordSet(place, words.size()), problem.weight_of(words),
                              limit_for(words.size(), problem.left - turn), nullptr,
                              frame.node.view};
              place = std::ranges::copy(words, place).out;
              playing += node.weight;
              frame.parts.push_back({node, pattern});
            });
    }
    if (playing < before) opened.last_win = turn;
    if (turn == problem.left) opened.lost = playing;
  }
  std::ranges::sort(frame.parts, is_larger);
  if (!opening.empty()) bind_parts(frame, opening.back());
  return opened;
}

void Walker::follow(const Node& given, const std::function<Guess(Node&)>& choose, Lines& lines) {
  check_budget();
  Node node = given;
  const Guess guess = node.words.size() > 2 ? choose(node) : problem.candidates[node.words[0]];
  for (Word word : node.words) lines[word].push_back(guess);
  Entered frame = enter(node);
  list_parts(frame, guess, 1);
  for (const Part& part : frame->parts) follow(part.node, choose, lines);
}

}  // namespace wordbits
