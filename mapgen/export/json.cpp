#include "mapgen/export/json.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>

#include "mapgen/core/pages.hpp"
#include "mapgen/core/text.hpp"

namespace mapgen {
namespace {

/// Writes a map straight into text: building a tree first would cost many times what the map did.
/// Every value is followed by a comma, which close() takes back.
class MapJson {
 public:
  /// Without a sink, all the text is kept.
  explicit MapJson(TextSink sink) : sink_(std::move(sink)) {}

  /// Returns what the sink has not had.
  std::string finish(const Map& map, std::string_view extra) && {
    reserve_to_fill(text_, sink_ ? 2 * piece : likely_length(map));
    members(map);
    extra = trimmed(extra);
    if (extra.size() > 2) text_ += trimmed(extra.substr(1, extra.size() - 2));
    close('}');
    text_.pop_back();
    return std::move(text_);
  }

 private:
  static constexpr std::size_t piece = 1 << 18;

  /// Growing a text of many megabytes costs more than writing it.
  static std::size_t likely_length(const Map& map) {
    const std::size_t numbers = map.heights.cells().size() + map.cliffs.cells().size();
    const std::size_t cells = map.maze ? map.maze->passages.cells().size() : 0;
    return map.tiles.cells().size() + 4 * numbers + (2 * fmt::formatted_size("{}", cells) + 4) * cells +
           64 * (map.markers.size() + map.rooms.size()) + 8 * map.size().height + 2048;
  }

  /// The last character stays, for close().
  void spill() {
    if (text_.size() < piece || !sink_) return;
    sink_(std::string_view(text_).substr(0, text_.size() - 1));
    text_.erase(0, text_.size() - 1);
  }

  template <class Format, class... Values>
  void put(const Format& format, const Values&... values) {
    scratch_.clear();
    fmt::format_to(fmt::appender(scratch_), format, values...);
    text_.append(scratch_.data(), scratch_.size());
    spill();
  }

  void close(char bracket) {
    if (text_.back() == ',') text_.pop_back();
    text_ += {bracket, ','};
  }

  template <class Range, class Write>
  void list(std::string_view name, const Range& items, Write&& write) {
    put(FMT_COMPILE(R"("{}":[)"), name);
    for (const auto& item : items) write(item);
    close(']');
  }

  void members(const Map& map) {
    put(FMT_COMPILE(R"({{"generator":{},"seed":{},"version":{},"width":{},"height":{},"grid":"{}","wrap":{},)"),
        json_string(map.generator), json_string(map.seed.text), generation_version, map.size().width, map.size().height,
        map.topology.grid == Grid::hex ? "hex" : "square", map.topology.wrap);
    tiles(map);
    list("markers", map.markers, [this](const Marker& marker) {
      put(FMT_COMPILE(R"({{"name":{},"x":{},"y":{}}},)"), json_string(marker.name), marker.at.x, marker.at.y);
    });
    if (!map.rooms.empty())
      list("rooms", map.rooms, [this](const Room& room) {
        put(FMT_COMPILE(R"({{"kind":{},"x":{},"y":{},"width":{},"height":{}}},)"), json_string(room.kind),
            room.bounds.x, room.bounds.y, room.bounds.width, room.bounds.height);
      });
    numbers("heights", map.heights);
    numbers("cliffs", map.cliffs);
    if (map.maze) maze(*map.maze);
    if (map.tiling) tiling(map.topology, *map.tiling);
    if (!map.strata.empty())
      list("strata", map.strata, [this](const Map& stratum) {
        members(stratum);
        close('}');
      });
  }

  void tiles(const Map& map) {
    const std::vector<TileKind> kinds = used_kinds(map);
    const bool escapes = std::ranges::any_of(kinds, [](const TileKind& k) { return k.tile == '"' || k.tile == '\\'; });
    text_ += R"("rows":[)";
    for (int y = 0; y < map.size().height; ++y) {
      const std::string_view row(map.tiles.row(y).data(), map.tiles.row(y).size());
      if (escapes)
        text_.append(json_string(row)).push_back(',');
      else
        text_.append(1, '"').append(row).append("\",");
      spill();
    }
    close(']');
    text_ += R"("legend":{)";
    for (const TileKind& kind : kinds)
      put(FMT_COMPILE(R"({}:{{"name":{},"walkable":{},"colour":"{}"}},)"), json_string({&kind.tile, 1}),
          json_string(kind.name), kind.walkable, colour_text(kind.colour));
    close('}');
  }

  void numbers(std::string_view name, const Layer<std::uint8_t>& layer) {
    if (layer.empty()) return;
    put(FMT_COMPILE(R"("{}":[)"), name);
    for (int y = 0; y < layer.size().height; ++y) {
      text_ += '[';
      append_at_most(4 * layer.row(y).size(), [&](char* at) { return write_numbers(layer.row(y), 0, at); });
      close(']');
    }
    close(']');
  }

  /// `write` fills a buffer of that size, and returns its end.
  template <class Write>
  void append_at_most(std::size_t size, const Write& write) {
    scratch_.resize(size);
    text_.append(scratch_.data(), write(scratch_.data()));
    spill();
  }

  void maze(const MazeGraph& graph) {
    const Topology& cells = graph.cells;
    put(FMT_COMPILE(R"("cells":[{},{}],"root":{},"passages":[)"), cells.size.width, cells.size.height,
        cells.index(graph.root));
    const auto half_the_sides = cells.sides().first(cells.sides().size() / 2);
    constexpr std::size_t longest_pair = 24;
    for (int y = 0; y < cells.size.height; ++y) {
      append_at_most(longest_pair * half_the_sides.size() * cells.size.width, [&](char* at) {
        for_each_point(Rect{0, y, cells.size.width, 1}, [&](Point cell) {
          for (const Direction side : half_the_sides) {
            if ((graph.passages[cell] & direction_bit(side)) == 0) continue;
            const auto a = static_cast<unsigned>(cells.index(cell));
            const auto b = static_cast<unsigned>(cells.index(cells.step(cell, side).value_or(cell)));
            at = fmt::format_to(at, FMT_COMPILE("[{},{}],"), std::min(a, b), std::max(a, b));
          }
        });
        return at;
      });
    }
    close(']');
  }

  void tiling(const Topology& topology, const Tiling& chosen) {
    const std::size_t sides = topology.sides().size();
    std::vector<std::string> states;
    for (const Tiling::State& state : chosen.states) {
      std::vector<std::string> edges(sides);
      for (std::size_t side = 0; side < sides; ++side) edges[side] = json_string(state.edges[side]);
      states.push_back(fmt::format(R"("tile":{},"edges":[{}],"levels":[{}]}},)", json_string(state.tile),
                                   fmt::join(edges, ","), fmt::join(std::span(state.levels).first(sides), ",")));
    }
    const bool hex = topology.grid == Grid::hex;
    text_ += hex ? R"("hexes":[)" : R"("squares":[)";
    for_each_point(chosen.cells.size(), [&](Point p) {
      if (chosen.cells[p] < 0) return;
      const Point axial = to_axial(p) - to_axial(topology.size.centre());
      text_ += '{';
      if (hex) put(FMT_COMPILE(R"("q":{},"r":{},)"), axial.x, axial.y);
      put(FMT_COMPILE(R"("x":{},"y":{},{})"), p.x, p.y, states[chosen.cells[p]]);
    });
    close(']');
    const Tiling::Repairs& repairs = chosen.repairs;
    put(FMT_COMPILE(R"("repairs":{{"backtracks":{},"unfixed":{},"resolved":{},"hidden":{}}},)"), repairs.backtracks,
        repairs.unfixed, repairs.resolved, repairs.hidden);
  }

  TextSink sink_;
  std::string text_;
  fmt::memory_buffer scratch_;
};

}  // namespace

std::string to_json(const Map& map, std::string_view extra) { return MapJson(nullptr).finish(map, extra); }

void write_json(const Map& map, std::string_view extra, const TextSink& sink) {
  sink(MapJson(sink).finish(map, extra));
}

}  // namespace mapgen
