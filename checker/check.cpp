// Checks a certificate that no Wordle strategy has a total below some bound.
//   g++ -O2 -std=c++20 -o check checker/check.cpp && ./check GUESSES ANSWERS CERTIFICATE
// It shares no code with the solver, and believes nothing that the certificate says.
// docs/certificates.md gives the format, and proves the rules that are named here.

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

using std::string, std::vector, std::ranges::all_of, std::ranges::includes;
using Numbers = std::u32string;  // a list of numbers that can be hashed
using Cost = int64_t;            // turns, each times the weight of its game's answer

constexpr Cost LOST = Cost{1} << 60;  // stands for infinity
constexpr size_t LONGEST_WORD = 10, MOST_TURNS = 100, MOST_MEASURES = 2000;
constexpr size_t MOST_BYTES = size_t{4} << 30;
enum Colour { GREY, YELLOW, GREEN };
enum Step { GUESS, ENTER, KEEP, CLAIM, MEASURE, STEP_KINDS };

void require(bool holds, const char* otherwise, const string& name = "") {
  if (!holds) throw std::runtime_error(otherwise + name);
}

// A pattern is its tiles' colours as a number in base 3, the first tile most significant.
int pattern_of(const Numbers& guess, const Numbers& answer) {
  char32_t unused[LONGEST_WORD], *end = unused + guess.size();  // letters that no tile has taken
  for (size_t i = 0; i < guess.size(); i++) unused[i] = guess[i] == answer[i] ? 0 : answer[i];
  int pattern = 0;
  for (size_t i = 0; i < guess.size(); i++) {
    char32_t* found = std::find(unused, end, guess[i]);
    const Colour colour = guess[i] == answer[i] ? GREEN : found != end ? YELLOW : GREY;
    if (colour == YELLOW) *found = 0;
    pattern = 3 * pattern + colour;
  }
  return pattern;
}

// Adds to sorted facts those that a clue shows: "this letter is here", "it has a kth copy".
Numbers with_facts(Numbers facts, const Numbers& guess, int pattern) {
  Numbers shown;
  for (size_t i = guess.size(); i--; pattern /= 3) {
    if (pattern % 3 == GREY) continue;
    if (pattern % 3 == GREEN) facts += 2 * (guess[i] * LONGEST_WORD + i);
    facts += 2 * (guess[i] * LONGEST_WORD + std::ranges::count(shown, guess[i])) + 1;
    shown += guess[i];
  }
  std::ranges::sort(facts);
  return {facts.begin(), std::unique(facts.begin(), facts.end())};
}

struct Position {
  Numbers answers;  // those that are still possible, in rising order, and so the heaviest first
  size_t left;      // turns
  Numbers demands;  // in hard mode, the facts that every guess must have
};

struct Game {
  bool is_hard = false;
  int win = 0;                        // the pattern that is all green
  vector<Numbers> guesses, facts;     // by guess: its letters, and its own facts
  vector<Cost> weights;               // by answer
  vector<size_t> as_guess;            // by answer
  vector<vector<uint16_t>> patterns;  // by answer, and then by guess

  Cost weight(const Numbers& answers) const {
    Cost sum = 0;
    for (size_t answer : answers) sum += weights[answer];
    return sum;
  }

  Numbers demands_after(const Position& at, size_t guess, int pattern) const {
    return is_hard ? with_facts(at.demands, guesses[guess], pattern) : Numbers();
  }

  Numbers legal(const Position& at, Numbers among) const {
    if (is_hard)
      std::erase_if(among, [&](size_t one) { return !includes(facts[one], at.demands); });
    return among;
  }

  // The position that follows each pattern but the win.
  std::map<int, Position> parts(const Position& at, size_t guess) const {
    std::map<int, Position> parts;
    for (char32_t answer : at.answers) parts[patterns[answer][guess]].answers += answer;
    parts.erase(win);
    for (auto& [pattern, part] : parts)
      part.left = at.left - 1, part.demands = demands_after(at, guess, pattern);
    return parts;
  }

  bool leaves_whole(const Numbers& answers, size_t guess) const {
    const int first = patterns[answers[0]][guess];
    return first != win && all_of(answers, [&](size_t x) { return patterns[x][guess] == first; });
  }

  // For each of the guesses, the sum of its parts' heaviest answers. Most time is spent here.
  vector<Cost> reaches(const Numbers& answers, const Numbers& some) const {
    vector<Cost> sums(some.size());
    const size_t batch = 1 + 100'000 / win;  // so many guesses at a time stay in the cache
    for (size_t first = 0; first < some.size(); first += batch) {
      const size_t count = std::min(batch, some.size() - first);
      vector<uint16_t> is_met((win + 1) * count);  // by pattern, and then by guess
      for (size_t answer : answers) {
        const uint16_t* row = patterns[answer].data();
        const Cost weight = weights[answer];
        for (size_t i = 0; i < count; i++)
          sums[first + i] += weight * !std::exchange(is_met[row[some[first + i]] * count + i], 1);
      }
    }
    return sums;
  }
};

// What has been established so far.
class Bounds {
 public:
  explicit Bounds(const Game& game) : game_(game), traps_(game.weights.size()) {}

  // The guess rule: a position costs at least `bound` if each of its legal guesses does.
  void claim(const Position& at, const Numbers& legal, Cost bound, const char* otherwise) {
    if (known(at) >= bound) return;
    const Numbers doubtful = bound == LOST && at.left > 2 ? legal : below_by_size(at, legal, bound);
    const Traps traps = doubtful.empty() ? Traps() : traps_within(at);
    for (char32_t guess : doubtful)
      require(game_.leaves_whole(at.answers, guess) || cost_of(at, {guess}, traps) >= bound,
              otherwise);
    allot(256 + 8 * (at.answers.size() + at.demands.size()));
    claims_[key(at)] = bound;
    if (bound == LOST) traps_[at.answers[0]].push_back(at);
  }

  // A bound on every strategy that starts with these guesses.
  Cost after(const Position& at, const Numbers& opening) const {
    return opening.empty() || !at.left ? known(at) : cost_of(at, opening, traps_within(at));
  }

  void measure(const Numbers& answers, const Numbers& all) {
    require(!answers.empty() && measured_.size() < MOST_MEASURES,
            "a measure is empty, or one too many");
    allot(256 + game_.weights.size() + sizeof(Cost) * all.size());
    measured_.push_back({members(answers), game_.reaches(answers, all)});
  }

 private:
  using Traps = vector<const Position*>;
  struct Measured {
    vector<bool> has;      // by answer
    vector<Cost> reaches;  // by guess
  };

  void allot(size_t bytes) { require((bytes_ += bytes) <= MOST_BYTES, "it needs more than 4 GB"); }

  vector<bool> members(const Numbers& answers) const {
    vector<bool> has(game_.weights.size());
    for (size_t answer : answers) has[answer] = true;
    return has;
  }

  // The waste rule: more turns than answers are no better than as many.
  static Numbers key(const Position& at) {
    const char32_t count = at.answers.size(), left = std::min(at.left, at.answers.size());
    return Numbers{count, left} + at.answers + at.demands;
  }

  // An earlier claim; or else the size rule: only one answer can be won at once.
  Cost known(const Position& at) const {
    if (at.left == 0 || (at.left == 1 && at.answers.size() > 1)) return LOST;
    if (at.answers.size() > 2)
      if (auto found = claims_.find(key(at)); found != claims_.end()) return found->second;
    return 2 * game_.weight(at.answers) - game_.weights[at.answers[0]];
  }

  // The trap rule: a guess loses if it leaves the answers of a lost position together.
  // Otherwise it costs one turn for each answer, and then what its parts cost.
  Cost cost_of(const Position& at, const Numbers& opening, const Traps& traps) const {
    const size_t guess = opening[0];
    for (const Position* trap : traps)
      if (game_.leaves_whole(trap->answers, guess) &&
          includes(game_.demands_after(at, guess, game_.patterns[trap->answers[0]][guess]),
                   trap->demands))
        return LOST;
    Cost sum = game_.weight(at.answers);
    for (const auto& [pattern, part] : game_.parts(at, guess))
      sum = std::min(LOST, sum + after(part, opening.substr(1)));
    return sum;
  }

  Traps traps_within(const Position& at) const {
    const vector<bool> has = members(at.answers);
    Traps traps;
    for (size_t answer : at.answers)
      for (const Position& trap : traps_[answer])
        if (trap.left + 1 >= at.left && all_of(trap.answers, [&](size_t x) { return has[x]; }))
          traps.push_back(&trap);
    return traps;
  }

  // The guesses that the size rule on their parts does not bring up to the bound. The reach
  // shortcut finds them without making any parts.
  Numbers below_by_size(const Position& at, Numbers guesses, Cost bound) const {
    const Cost weight = game_.weight(at.answers);
    vector<Cost> most(game_.guesses.size(), 3 * weight - bound);  // by guess: the reach it may have
    for (size_t answer : at.answers) most[game_.as_guess[answer]] -= game_.weights[answer];
    size_t worthwhile = 1 + at.answers.size() / 6;  // each takes as long as a few answers do
    std::erase_if(guesses, [&](size_t one) { return weight <= most[one]; });
    for (const Measured& set : measured_) {
      if (!all_of(at.answers, [&](size_t x) { return set.has[x]; })) continue;
      std::erase_if(guesses, [&](size_t one) { return set.reaches[one] <= most[one]; });
      if (--worthwhile == 0) break;
    }
    const vector<Cost> reaches = game_.reaches(at.answers, guesses);
    Numbers doubtful;
    for (size_t i = 0; i < guesses.size(); i++)
      if (reaches[i] > most[guesses[i]] && (at.left > 2 || reaches[i] == weight))
        doubtful += guesses[i];
    return doubtful;
  }

  const Game& game_;
  std::unordered_map<Numbers, Cost> claims_;
  vector<vector<Position>> traps_;  // the lost positions, by their first answer
  vector<Measured> measured_;
  size_t bytes_ = 0;
};

// Seven bits to a byte, the lowest first; the top bit says that more follow.
uint64_t read_number(std::istream& in) {
  uint64_t number = 0;
  for (int shift = 0, byte = 128; byte >= 128; shift += 7) {
    require((byte = in.get()) != EOF, "it is cut short");
    require(shift < 56, "a number is too large");
    number |= uint64_t(byte % 128) << shift;
  }
  return number;
}

// Each number says how many to skip before the next one that is taken.
Numbers read_subset(std::istream& in, uint64_t count, const Numbers& whole) {
  Numbers some;
  for (uint64_t place = 0; some.size() < count; some += whole[place++])
    require((place += read_number(in)) < whole.size(), "a step names an answer that is not there");
  return some;
}

void follow(std::istream& in, const Game& game, Bounds& bounds, Position root, const Numbers& all) {
  struct Level {
    Position at;
    Numbers legal;
    size_t guess = 0;
  };
  vector<Level> path{{root, game.legal(root, all)}};
  while (in.peek() != EOF) {
    const uint64_t number = read_number(in), step = number % STEP_KINDS,
                   value = number / STEP_KINDS;
    auto& [at, legal, guess] = path.back();
    if (step == GUESS) {
      require((guess = value) < game.guesses.size(), "a guess is not on the list");
    } else if (step == ENTER) {
      require(at.left && value < game.weights.size(), "a step enters a part that is not there");
      const int pattern = game.patterns[value][guess];
      Position part{at.answers, at.left - 1, game.demands_after(at, guess, pattern)};
      std::erase_if(part.answers, [&](size_t x) { return game.patterns[x][guess] != pattern; });
      require(!part.answers.empty(), "a step enters a part that is not there");
      path.push_back({part, game.legal(part, legal)});
    } else if (step == KEEP) {  // any position may be claimed, so a subset needs no reason
      require(value && path.size() > 1, "a step is out of place");
      at.answers = read_subset(in, value, at.answers);
    } else if (step == CLAIM) {
      require(path.size() > 1, "a step is out of place");
      bounds.claim(at, legal, value ? value : LOST,
                   "a claim does not follow from the earlier ones");
      path.pop_back();
    } else {
      bounds.measure(read_subset(in, value, at.answers), all);
    }
  }
  require(path.size() == 1, "it is cut short");
}

std::set<string> read_list(const char* path) {
  std::ifstream in(path);
  std::set<string> words;
  for (string word; in >> word; words.insert(word)) {
    if (word.starts_with("\xef\xbb\xbf")) word.erase(0, 3);  // a byte order mark
    for (char& byte : word) byte = byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
  }
  require(!words.empty(), "no words can be read from ", path);
  return words;
}

// Nothing that a file says may steer the terminal.
string tamed(string word) {
  std::ranges::replace_if(word, [](unsigned char byte) { return byte < ' ' || byte > '~'; }, '?');
  return word;
}

// A letter is a code point in UTF-8. Letters are numbered from 1, as they are met.
Numbers letters_of(const string& word) {
  static std::map<string, char32_t> alphabet;
  Numbers letters;
  for (size_t begin = 0, end = 1; begin < word.size(); begin = end++) {
    while (end < word.size() && (word[end] & 0xc0) == 0x80) end++;
    letters +=
        alphabet.try_emplace(word.substr(begin, end - begin), alphabet.size() + 1).first->second;
  }
  static const size_t length = letters.size();
  require(letters.size() == length && length <= LONGEST_WORD,
          "a word is too long, or not as long as the others: ", tamed(word));
  return letters;
}

string read_word(std::istream& in, const char* label = nullptr) {
  string word;
  require(!label || read_word(in) == label, "it is not a certificate, or its header is damaged");
  require(bool(in >> std::setw(64) >> word), "it is cut short");
  return word;
}

Cost whole_number(const string& word, Cost most, int base = 10) {
  auto is_digit = [&](char sign) { return sign >= '0' && sign < '0' + base; };
  require(word.size() < 18 && all_of(word, is_digit) && std::stoll(word, nullptr, base) <= most,
          "a number in its header is damaged or too large");
  return std::stoll(word, nullptr, base);
}

// Prints the verdict, or throws the reason why there is none.
void check(std::set<string> guesses, std::set<string> answers, std::istream& in) {
  require(read_word(in, "wordbits-certificate") == "1", "its version is not 1");
  Game game;
  Numbers all;
  std::map<string, char32_t> index;
  guesses.insert(answers.begin(), answers.end());
  for (const string& word : guesses) {
    all += index[word] = game.guesses.size();
    const Numbers& guess = game.guesses.emplace_back(letters_of(word));
    game.facts.push_back(with_facts({}, guess, game.win = pattern_of(guess, guess)));
  }

  const string mode = read_word(in, "mode");
  require((game.is_hard = mode == "hard") || mode == "normal", "its mode is not normal or hard");
  Position root{{}, size_t(whole_number(read_word(in, "limit"), MOST_TURNS)), {}};
  string rules = std::to_string(guesses.size()) + " words, " + std::to_string(answers.size()) +
                 " answers, " + mode + " mode, " + std::to_string(root.left) + " turns";
  for (Cost count = whole_number(read_word(in, "clues"), MOST_TURNS); count--;) {
    const string word = read_word(in), colours = read_word(in);
    const Numbers guess = letters_of(word);
    const int pattern = whole_number(colours, game.win - 1, 3);
    require(colours.size() == guess.size(), "a clue has the wrong length");
    std::erase_if(answers,
                  [&](auto& one) { return pattern_of(guess, letters_of(one)) != pattern; });
    if (root.left) root.left--;
    if (game.is_hard) root.demands = with_facts(root.demands, guess, pattern);
    rules += ", after " + (index.contains(word) ? word : tamed(word)) + ":" + colours;
  }

  uint64_t digest = 0xcbf29ce484222325;  // FNV-1a; only for a clear message, and no rule needs it
  for (const auto* list : {&guesses, &answers})
    for (const string& word : *list)
      for (unsigned char byte : word + "\n") digest = (digest ^ byte) * 0x100000001b3;
  require(read_word(in, "lists") == std::to_string(digest) && !answers.empty(),
          "it was made for other word lists; prove --with-lists writes the right ones");

  const bool is_weighted = whole_number(read_word(in, "weights"), 1);
  std::multimap<Cost, string, std::greater<>> by_weight;  // equal ones keep their order
  string weights = "Weights:";
  for (const string& word : answers) {
    const Cost weight = is_weighted ? whole_number(read_word(in), INT32_MAX) : 1;
    require(weight > 0, "a weight is zero");
    by_weight.emplace(weight, word);
    weights += " " + word + " " + std::to_string(weight);
  }
  rules += is_weighted ? ", the weights above" : ", equal weights";

  Numbers opening;
  for (Cost count = whole_number(read_word(in, "opening"), MOST_TURNS); count--;) {
    const string word = read_word(in);
    require(index.contains(word), "a guess is not on the list: ", tamed(word));
    rules += (opening.empty() ? ", opening " : " ") + word;
    opening += index[word];
  }
  const string stated = read_word(in, "bound");
  const Cost bound = stated == "infinity" ? LOST : whole_number(stated, LOST);
  require(in.get() == '\n', "its header is damaged");

  for (const auto& [weight, word] : by_weight) {
    root.answers += game.weights.size();
    game.weights.push_back(weight);
    const Numbers& answer = game.guesses[game.as_guess.emplace_back(index[word])];
    vector<uint16_t>& row = game.patterns.emplace_back(guesses.size());
    for (size_t guess : all) row[guess] = pattern_of(game.guesses[guess], answer);
  }
  Bounds bounds(game);
  follow(in, game, bounds, root, all);
  const char* unproven = "its bound does not follow from its steps; is the file cut short?";
  if (opening.empty()) bounds.claim(root, game.legal(root, all), bound, unproven);
  require(bounds.after(root, opening) >= bound, unproven);
  if (is_weighted) std::cout << weights << "\n";
  std::cout << "Checked with " << rules << ". No strategy "
            << (bound == LOST ? "wins every game, so the total is infinity"
                              : "has a total below " + std::to_string(bound))
            << std::endl;
}

int main(int count, char** paths) try {
  require(count == 4, "expected three files: GUESSES ANSWERS CERTIFICATE");
  std::ifstream certificate(paths[3], std::ios::binary);
  require(certificate.is_open(), "cannot open ", paths[3]);
  check(read_list(paths[1]), read_list(paths[2]), certificate);
} catch (const std::exception& error) {
  std::cerr << "Refused: " << error.what() << std::endl;
  return 1;
}
