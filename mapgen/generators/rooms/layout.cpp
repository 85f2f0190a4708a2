#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>
#include <vector>

#include "mapgen/core/error.hpp"
#include "mapgen/generators/brushes.hpp"
#include "mapgen/generators/rooms/plan.hpp"
#include "mapgen/spatial/bit_cells.hpp"

namespace mapgen::room_plan {
namespace {

using Word = BitGrid::Word;

/// The sizes that a room may have, in cells.
struct RoomSizes {
  int least = 1;
  Size most;
};

RoomSizes room_sizes(const Plan& plan, const RoomsOptions& options) {
  const int pitch = plan.pitch();
  const int least = (options.min_room + pitch) / pitch;
  const int most = (options.max_room + 1) / pitch;
  if (least > most)
    throw BadInput(
        fmt::format("with passages {} wide, the smallest room from min-room {} up has sides of {}; raise "
                    "max-room from {} to at least that",
                    plan.width, options.min_room, least * pitch - 1, options.max_room));
  if (least > plan.size().width || least > plan.size().height)
    throw BadInput(
        fmt::format("the smallest room has sides of {0} and needs a size of at least {1}x{1}; enlarge the "
                    "map or lower min-room",
                    least * pitch - 1, least * pitch + 1));
  return {least, {std::min(most, plan.size().width), std::min(most, plan.size().height)}};
}

/// A random block within `space`, at most twice as long as it is wide.
inline Rect random_block(Dice dice, Rect space, int least, Size most) {
  const int width = dice.between(least, most.width);
  const int height = dice.between(least, most.height);
  const Size size{std::min(width, 2 * height), std::min(height, 2 * width)};
  const int x = dice.below(space.width - size.width + 1);
  return {space.x + x, space.y + dice.below(space.height - size.height + 1), size.width, size.height};
}

class ChamberPlacer {
 public:
  ChamberPlacer(Draft& draft, Plan& plan, const RoomsOptions& options)
      : draft_(draft), plan_(plan), options_(options), sizes_(room_sizes(plan, options)) {}

  void by_attempts() {
    const auto attempts = std::int64_t{draft_.size().area()} * options_.attempts / 1000;
    // Most attempts fail on a corner. Sifting those out a batch at a time takes no branch that depends on luck.
    std::array<std::uint64_t, 16> words{};
    std::array<Rect, 16> hopeful;
    const BitGrid& taken = plan_.taken;
    for (std::int64_t left = attempts; left > 0; left -= std::ssize(words)) {
      const auto batch = std::span(words).first(std::min<std::size_t>(words.size(), left));
      draft_.rng.fill(batch);
      int count = 0;
      for (const std::uint64_t word : batch) {
        const Rect r = hopeful[count] = random_block(Dice(word), whole(), sizes_.least, sizes_.most);
        const auto ends_taken = [&](int y) { return int{taken[{r.x, y}]} | int{taken[{r.right() - 1, y}]}; };
        count += 1 - (ends_taken(r.y) | ends_taken(r.bottom() - 1));
      }
      for (int i = 0; i < count; ++i) attempt(hopeful[i]);
    }
  }

  void by_partition() {
    // Each part includes a line of cells to its east and south, which is left for corridors.
    std::vector<Rect> parts{{0, 0, plan_.size().width + 1, plan_.size().height + 1}};
    while (!parts.empty()) {
      const Rect part = parts.back();
      parts.pop_back();
      const int least = sizes_.least + 1;
      const bool wide = part.width >= 2 * least && part.width > sizes_.most.width + 2;
      const bool tall = part.height >= 2 * least && part.height > sizes_.most.height + 2;
      if (wide && (!tall || part.width >= part.height)) {
        const int cut = draft_.rng.between(least, part.width - least);
        parts.push_back({part.x + cut, part.y, part.width - cut, part.height});
        parts.push_back({part.x, part.y, cut, part.height});
      } else if (tall) {
        const int cut = draft_.rng.between(least, part.height - least);
        parts.push_back({part.x, part.y + cut, part.width, part.height - cut});
        parts.push_back({part.x, part.y, part.width, cut});
      } else {
        fill_part({part.x, part.y, part.width - 1, part.height - 1});
      }
    }
  }

  void first_that_fits() {
    for_each_point(Size{plan_.size().width - sizes_.least + 1, plan_.size().height - sizes_.least + 1}, [&](Point p) {
      if (plan_.chambers.empty()) attempt({p.x, p.y, sizes_.least, sizes_.least});
    });
  }

 private:
  Rect whole() const { return {0, 0, plan_.size().width, plan_.size().height}; }

  void fill_part(Rect space) {
    const Size most{std::min(sizes_.most.width, space.width), std::min(sizes_.most.height, space.height)};
    const int roomy = std::max(sizes_.least, std::min(most.width, most.height) - 1);
    for (int tries = 0; tries < 8; ++tries)
      if (attempt(random_block(Dice(draft_.rng), space, tries == 0 ? roomy : sizes_.least, most))) return;
  }

  bool attempt(Rect cells) {
    if (!is_vacant(plan_, cells)) return false;
    const int side = std::min(cells.width, cells.height) * plan_.pitch() - 1;
    const int roll = Dice(draft_.rng).below(100);
    Shape shape = Shape::rectangle;
    if (roll < options_.round && side >= 5) shape = Shape::round;
    if (roll >= 100 - options_.cross && side >= 7) shape = Shape::cross;
    add_chamber(plan_, {cells, shape});
    show_plan(draft_, plan_, "place a room");
    return true;
  }

  Draft& draft_;
  Plan& plan_;
  const RoomsOptions& options_;
  RoomSizes sizes_;
};

/// From north to south, by a counting sort. The later stages then sweep a large map, where they would leap about.
void sort_chambers(Plan& plan) {
  std::vector<int> starts(static_cast<std::size_t>(plan.size().height) + 1);
  for (const Chamber& chamber : plan.chambers) ++starts[chamber.cells.y + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<Chamber> sorted(plan.chambers.size());
  for (const Chamber& chamber : plan.chambers) sorted[starts[chamber.cells.y]++] = chamber;
  plan.chambers = std::move(sorted);
}

}  // namespace

Plan survey(const Draft& draft, int passage_width) {
  Plan plan;
  plan.width = passage_width;
  const int pitch = plan.pitch();
  const Size size{(draft.size().width - 1) / pitch, (draft.size().height - 1) / pitch};
  plan.taken = plan.open = BitGrid(size);
  for_each_word(plan.open, {0, 0, size.width, size.height}, [](Word& word, Word bits) { word = bits; });

  const Layer<Tile>& tiles = draft.map.tiles;
  plan.inherited =
      !draft.fixed.empty() || tiles[0] != tile::wall || !std::equal(tiles.begin() + 1, tiles.end(), tiles.begin());
  if (!plan.inherited) return plan;
  for_each_point(size, [&](Point cell) {
    const Rect floor = plan.tiles({cell.x, cell.y, 1, 1});
    for_each_point(floor.grown(1), [&](Point p) {
      if (tiles[p] != tile::wall || draft.is_fixed(p)) plan.taken.set(cell);
      if (draft.is_fixed(p) && p.x >= floor.x && p.y >= floor.y) plan.open.clear(cell);
    });
  });
  return plan;
}

bool is_vacant(const Plan& plan, Rect cells) {
  Word clashes = 0;
  for_each_word(plan.taken, cells, [&](Word word, Word bits) { clashes |= word & bits; });
  return clashes == 0;
}

void reserve(Plan& plan, Rect cells) {
  for_each_word(plan.taken, cells, [](Word& word, Word bits) { word |= bits; });
}

void add_chamber(Plan& plan, const Chamber& chamber) {
  reserve(plan, chamber.cells);
  for_each_word(plan.open, chamber.cells, [](Word& word, Word bits) { word &= ~bits; });
  plan.chambers.push_back(chamber);
}

void place_chambers(Draft& draft, Plan& plan, const RoomsOptions& options) {
  plan.chambers.reserve(32);
  ChamberPlacer placer(draft, plan, options);
  if (options.placement == RoomPlacement::bsp)
    placer.by_partition();
  else
    placer.by_attempts();
  if (plan.chambers.empty()) placer.first_that_fits();
  // One more than the locks, in case the entrance falls in one. The last rooms placed tend to be the smallest.
  const int count = static_cast<int>(plan.chambers.size());
  const int secluded = options.locks > 0 ? std::min(count, options.locks + 1) : 0;
  for (int i = 0; i < secluded; ++i) plan.chambers[count - 1 - i * (count / secluded)].secluded = true;
  if (constexpr int many = 1000; count > many) sort_chambers(plan);
}

}  // namespace mapgen::room_plan
