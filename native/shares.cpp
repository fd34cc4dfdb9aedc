#include "shares.hpp"

#include <cmath>

namespace wordbits {
namespace {

constexpr double LEEWAY = 1.3;  // a part may be asked for so many times its room
constexpr int ROUNDS = 4;

// Unlike other powers, square roots are rounded alike on every machine.
double fourth_root(double x) { return std::sqrt(std::sqrt(x)); }

}  // namespace

Shares::Shares(std::span<const Part> parts, Walker& walker) {
  for (const Part& part : parts)
    outlooks_.push_back(part.known.stage == EXACT ? Outlook{} : outlook_of(part, walker));
}

// The constants were tuned on ranking the openers of the bundled lexicons.
Shares::Outlook Shares::outlook_of(const Part& part, Walker& walker) {
  const Node& node = part.node;
  const double weight = node.weight, root = std::sqrt(node.words.size());
  const double reach = std::clamp(3 * weight - part.known.bound, weight / root, weight);
  const double crowding = 1 - std::sqrt(reach / weight);
  const double room = weight * (0.6 * crowding * crowding + 0.02);
  if (!node.demands) return {reach * fourth_root(root), room};
  // With fewer legal guesses, a part has more room, and fewer guesses to refute.
  const double legal = std::max<size_t>(1, node.view->legal_count(node, walker.scanner));
  const double scarcity = fourth_root(walker.shared.view.size() / legal);
  return {reach / fourth_root(root) * scarcity * scarcity * scarcity, room * scarcity};
}

Cost Shares::of(size_t part, Cost short_by) const {
  const std::span<const Outlook> rest = std::span(outlooks_).subspan(part);
  double all_room = 0;
  for (const Outlook& one : rest) all_room += one.room;
  double share = rest[0].room * std::max(LEEWAY, short_by / all_room);

  // The level rises until the parts, each within its room, give enough.
  double level = 0;
  for (int round = 0; round < ROUNDS && short_by < all_room; round++) {
    double filled = 0, pace = 0;
    for (const Outlook& one : rest)
      if (level * one.pace >= one.room)
        filled += one.room;
      else
        pace += one.pace;
    if (pace) level = (short_by - filled) / pace;
  }
  if (level > 0) share = std::min(share, level * rest[0].pace);
  return std::min(short_by, Cost(share) + 1);
}

}  // namespace wordbits
