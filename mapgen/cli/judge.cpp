#include "mapgen/cli/judge.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "mapgen/cli/map_view.hpp"
#include "mapgen/commands/subcommand.hpp"
#include "mapgen/core/files.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/export/stats.hpp"
#include "mapgen/export/text.hpp"
#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/lock_zones.hpp"
#include "mapgen/spatial/paths.hpp"

namespace mapgen::cli {
namespace {

constexpr Tile fault_mark = '!';

struct Verdict {
  void add(std::string fault, Point where) {
    if (faults.empty()) first_place = where;
    faults.push_back(std::move(fault));
    places.set(where);
  }

  /// The tiles at fault.
  BitGrid places;
  std::vector<std::string> faults;
  Point first_place;
};

/// Faults every piece but the entrance's, or else the largest.
void judge_pieces(const Map& map, std::string_view what, Verdict& verdict) {
  const Components pieces = label_components(map.topology, walkable_cells(map), map.cliffs);
  if (pieces.areas.empty()) return void(verdict.faults.emplace_back("no tile can be walked on"));
  const auto entrance = map.marker("entrance");
  const bool from_entrance = entrance && pieces.labels[*entrance] >= 0;
  const auto kept =
      from_entrance ? pieces.labels[*entrance] : std::ranges::max_element(pieces.areas) - pieces.areas.begin();
  std::vector<bool> named(pieces.areas.size());
  for_each_point(map.size(), [&](Point p) {
    const int piece = pieces.labels[p];
    if (piece < 0 || piece == kept) return;
    verdict.places.set(p);
    if (named[piece]) return;
    named[piece] = true;
    const int area = pieces.areas[piece];
    verdict.add(fmt::format("{} {}{} at {},{} cut off from {}", area, what, area == 1 ? "" : "s", p.x, p.y,
                            from_entrance ? "the entrance" : "the largest piece"),
                p);
  });
}

void judge_stairs(const Map& map, Verdict& verdict) {
  const auto entrance = map.marker("entrance");
  const auto exit = map.marker("exit");
  for (const Marker& marker : map.markers)
    if ((marker.name == "entrance" || marker.name == "exit") && !map.walkable(marker.at))
      verdict.add(fmt::format("the {} at {},{} cannot be walked on", marker.name, marker.at.x, marker.at.y), marker.at);
  if (entrance && exit && entrance != exit && Pathfinder().path(walkways(map), *entrance, *exit).empty())
    verdict.add(fmt::format("the exit at {},{} cannot be reached from the entrance", exit->x, exit->y), *exit);
}

void judge_locks(const Map& map, Verdict& verdict) {
  const bool unmarked = map.generator == "rooms" && last_lock_number(map) == 0;
  if (const auto fault = unmarked ? unmarked_lock_fault(map) : lock_fault(map)) verdict.add(fault->what, fault->at);
}

/// In a split each region must be one piece.
void judge_regions(const Map& map, Verdict& verdict) {
  const std::vector<TileKind> regions = used_kinds(map);
  Map alone{.topology = map.topology, .tiles = map.tiles};
  for (const TileKind& region : regions) {
    for (const TileKind& other : regions) alone.legend.define({other.tile, other.name, other.tile == region.tile});
    judge_pieces(alone, fmt::format("'{}' plot", region.tile), verdict);
  }
}

/// The part of the map round the first fault, with every tile at fault marked.
std::string fault_picture(const Map& map, const Verdict& verdict) {
  const Size size{std::min(map.size().width, 160), std::min(map.size().height, 80)};
  const Point corner{std::clamp(verdict.first_place.x - size.width / 2, 0, map.size().width - size.width),
                     std::clamp(verdict.first_place.y - size.height / 2, 0, map.size().height - size.height) & ~1};
  Map part{.topology = {size, map.topology.grid}, .tiles = Layer<Tile>(size), .legend = map.legend};
  part.legend.define({fault_mark, "at fault", true, rgb(0xff3b30)});
  for_each_point(size,
                 [&](Point p) { part.tiles[p] = verdict.places[corner + p] ? fault_mark : map.tiles[corner + p]; });
  const auto colours = printing_colours(ColourChoice::automatic, ::isatty(STDOUT_FILENO) != 0);
  return fmt::format("'{}' marks the tiles at fault; the top left tile here is {},{}:\n{}", fault_mark, corner.x,
                     corner.y, colours ? coloured_text(part, *colours, printing_width()) : part.text());
}

/// A text map has no legend. A generator's legend is the likely one if it has all the map's tiles, and the map has
/// either several that are not standard, or one such and all that are common in the generator's own maps.
class LegendFinder {
 public:
  explicit LegendFinder(const Registry& registry) : registry_(registry) {}

  /// Returns whether it gave the map a generator's name and legend.
  bool recognise(Map& map) {
    const std::vector<TileKind> used = used_kinds(map);
    const auto unknown = std::ranges::count(used, "unknown", &TileKind::name);
    if (unknown == 0) return false;
    if (samples_.empty()) make_samples();
    const auto is_used = [&](Tile tile) { return std::ranges::contains(used, tile, &TileKind::tile); };
    for (const Sample& sample : samples_) {
      const auto is_known = [&](const TileKind& kind) { return sample.map.legend.find(kind.tile) != nullptr; };
      if (!std::ranges::all_of(used, is_known) || (unknown < 3 && !std::ranges::all_of(sample.common, is_used)))
        continue;
      map.generator = sample.map.generator;
      map.legend = sample.map.legend;
      if (sample.map.topology.grid == Grid::hex) map.topology.grid = Grid::hex;
      return true;
    }
    return false;
  }

 private:
  struct Sample {
    Map map;
    /// The tiles that each cover a twentieth of it.
    std::string common;
  };

  void make_samples() {
    for (const Registry::Entry& entry : registry_.entries()) {
      if (!entry.generator) continue;
      const Operation operation = entry.create();
      if (entry.name == "rooms") set_option(operation.options, "locks", "1");
      Sample sample{operation.make(1, {})};
      for (const TileKind& kind : used_kinds(sample.map))
        if (20 * std::ranges::count(sample.map.tiles, kind.tile) >= sample.map.size().area())
          sample.common += kind.tile;
      samples_.push_back(std::move(sample));
    }
  }

  const Registry& registry_;
  std::vector<Sample> samples_;
};

/// Returns whether the map is sound.
bool report_on(const Map& map, const std::string& name) {
  Verdict verdict{BitGrid(map.size())};
  if (map.generator == "split") {
    judge_regions(map, verdict);
  } else if (map.generator != "world") {
    // A window of an endless world may be joined by ways that lie outside it.
    judge_pieces(map, "tile", verdict);
    judge_stairs(map, verdict);
    judge_locks(map, verdict);
  }
  const bool sound = verdict.faults.empty();
  std::string text = fmt::format("{}: {}; {}x{}, {}\n", name, sound ? "sound" : "broken", map.size().width,
                                 map.size().height, stats_text(map_stats(map)));
  constexpr std::size_t most_listed = 20;
  for (std::size_t i = 0; i < std::min(verdict.faults.size(), most_listed); ++i)
    text += "  " + verdict.faults[i] + "\n";
  if (verdict.faults.size() > most_listed) text += fmt::format("  and {} more\n", verdict.faults.size() - most_listed);
  for (const TileKind& kind : used_kinds(map))
    if (kind.name == "unknown" && kind.walkable)
      text += fmt::format("  '{}' was taken as walkable; --walkable says which tiles are\n", kind.tile);
  write_output(verdict.places.count() == 0 ? text : text + fault_picture(map, verdict));
  return sound;
}

}  // namespace

Options describe(JudgeRequest& request) {
  return {
      text_option("walkable", request.reading.walkable, "CHARS",
                  "The characters that can be walked on, besides < and >; without it, a JSON map's legend, or all but "
                  "# ~ and space"),
      choice_option("grid", request.reading.grid, {"square", "hex"}, "The shape of a text map's cells"),
      flag_option("wrap", request.reading.wrap, "Whether a text map is a torus"),
  };
}

int judge_file(const JudgeRequest& request, const Registry& registry) {
  const std::string name = printable(request.file);
  if (lowercase(name).ends_with(".toml"))
    throw BadInput(fmt::format("{} is no map; for a recipe, use 'mapgen check recipe FILE'", name));
  std::vector<Map> maps =
      read_maps({name, read_file(name == "-" ? "/dev/stdin" : request.file, max_map_file_bytes)}, request.reading);
  bool sound = true;
  LegendFinder finder(registry);
  for (Map& map : maps) {
    const std::string title = maps.size() == 1 ? name : fmt::format("{}, map {}", name, &map - maps.data() + 1);
    if (request.reading.walkable.empty() && finder.recognise(map))
      write_output(fmt::format("{}: read with the tiles of '{}'; --walkable says otherwise\n", title, map.generator));
    sound = report_on(map, title) && sound;
    for (const Map& stratum : map.strata)
      sound = report_on(stratum, fmt::format("{}, level {}", title, &stratum - map.strata.data() + 2)) && sound;
  }
  return sound ? 0 : 1;
}

}  // namespace mapgen::cli
