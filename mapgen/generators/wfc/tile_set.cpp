#include "mapgen/generators/wfc/tile_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <map>
#include <ranges>
#include <span>

#include "mapgen/core/document.hpp"
#include "mapgen/core/draft.hpp"
#include "mapgen/core/legend_file.hpp"
#include "mapgen/core/text.hpp"

namespace mapgen::collapse {

std::span<const TextFile> shipped_tile_sets();

namespace {

constexpr std::array<std::string_view, 5> end_suffixes{"", ".in", ".out", ".left", ".right"};

/// An edge as written: a kind and end, by its place in the reader's list, and how far it is raised.
struct Edge {
  int kind = 0;
  int rise = 0;

  friend bool operator==(Edge, Edge) = default;
};
using Edges = std::array<Edge, 6>;

End other_end(End end) {
  constexpr std::array others{End::plain, End::out, End::in, End::right, End::left};
  return others[static_cast<int>(end)];
}

class TileSetReader {
 public:
  TileSet read(const Node& root) {
    root.allow_keys({"grid", "levels", "border", "tile", "pin"});
    if (const Node* grid = root.find("grid"))
      set_.grid = static_cast<Grid>(grid->choice(std::array<std::string, 2>{"square", "hex"}));
    levels_ = root.integer_or("levels", 1, 1, max_levels);
    const auto tiles = root.at("tile").one_or_many();
    if (tiles.empty()) root.fail("a tile set needs at least one [[tile]]");
    for (const Node& entry : tiles) written_glyphs_ += entry.string_or("glyph", "");
    for (const Node& entry : tiles) read_tile(entry);
    if (!glyphs_.contains(mountain_glyph))
      set_.legend.define({mountain_glyph, std::string(mountain_name), false, rgb(0x8d8a94)});
    if (const Node* border = root.find("border")) read_border(*border);
    check_partners(tiles);
    if (const Node* pins = root.find("pin"))
      for (const Node& pin : pins->one_or_many()) read_pin(pin);
    set_.path = *root.file;
    return std::move(set_);
  }

 private:
  struct Kind {
    std::string name;
    End end;
    /// Each level's label, or -1.
    std::array<int, max_levels> labels;
  };

  int kind_index(const std::string& name, End end) {
    const auto found =
        std::ranges::find_if(kinds_, [&](const Kind& kind) { return kind.end == end && kind.name == name; });
    if (found != kinds_.end()) return static_cast<int>(found - kinds_.begin());
    kinds_.push_back({name, end, {}});
    kinds_.back().labels.fill(-1);
    return static_cast<int>(kinds_.size()) - 1;
  }

  /// "kind", then ".in", ".out", ".left" or ".right" if it has ends, then "+N" if it is raised.
  Edge read_edge(const Node& node) {
    const std::string text = lowercase(node.string());
    const std::size_t plus = text.find('+');
    const auto rise = plus == std::string::npos ? 0 : parse_number<int>(std::string_view(text).substr(plus + 1));
    if (!rise || *rise < 0 || *rise >= levels_)
      node.fail(fmt::format("the edge '{}' can be raised by +0 to +{}; set 'levels' at the top of the file for more",
                            printable(text), levels_ - 1));
    const std::string_view name = trimmed(std::string_view(text).substr(0, plus));
    const std::size_t dot = std::min(name.find('.'), name.size());
    const auto* const suffix = std::ranges::find(end_suffixes, name.substr(dot));
    if (dot == 0 || suffix == end_suffixes.end())
      node.fail(
          fmt::format("'{}' is no edge; write a name, alone or with .in, .out, .left or .right", printable(text)));
    return {kind_index(std::string(name.substr(0, dot)), static_cast<End>(suffix - end_suffixes.begin())), *rise};
  }

  /// Pairs take bits from the bottom and plain labels from the top, so that every pair starts on an even bit.
  std::uint8_t label_of(const Node& node, int kind, int level) {
    if (kinds_[kind].labels[level] >= 0) return static_cast<std::uint8_t>(kinds_[kind].labels[level]);
    const auto give = [&](int owner, int bit) {
      kinds_[owner].labels[level] = bit;
      set_.labels[bit] = {kinds_[owner].name, kinds_[owner].end, level};
    };
    const bool paired = kinds_[kind].end != End::plain;
    if (next_plain_ - next_pair_ < (paired ? 1 : 0))
      node.fail(
          fmt::format("a tile set may have {} different edges, counting each level and end; use fewer", max_labels));
    if (paired) {
      set_.pairs |= LabelSet{1} << next_pair_;
      give(kind, next_pair_++);
      const int partner = kind_index(std::string(kinds_[kind].name), other_end(kinds_[kind].end));
      give(partner, next_pair_++);
    } else {
      give(kind, next_plain_--);
    }
    return static_cast<std::uint8_t>(kinds_[kind].labels[level]);
  }

  Edges mirrored(const Edges& edges) {
    Edges image{};
    for (int side = 0; side < set_.sides(); ++side) {
      image[side] = edges[(set_.sides() - side) % set_.sides()];
      const Kind kind = kinds_[image[side].kind];
      if (kind.end == End::left || kind.end == End::right)
        image[side].kind = kind_index(kind.name, other_end(kind.end));
    }
    return image;
  }

  /// Each distinct way to lay the tile, with its rotation.
  std::vector<std::pair<Edges, int>> read_orientations(const Node& entry) {
    const auto written = entry.at("edges").array();
    if (std::ssize(written) != set_.sides())
      entry.at("edges").fail(
          fmt::format("a tile on this grid has {} edges, not {}; 'grid' at the top of the file takes "
                      "\"square\" or \"hex\"",
                      set_.sides(), written.size()));
    Edges edges{};
    for (int side = 0; side < set_.sides(); ++side) edges[side] = read_edge(written[side]);
    if (std::none_of(edges.begin(), edges.begin() + set_.sides(), [](Edge edge) { return edge.rise == 0; }))
      entry.at("edges").fail("every edge is raised; leave the lowest plain, and set the tile's 'levels'");
    const int turns = entry.boolean_or("rotate", true) ? set_.sides() : 1;
    std::vector<std::pair<Edges, int>> ways;
    const auto add_turns = [&](Edges turned) {
      for (int turn = 0; turn < turns; ++turn) {
        if (std::ranges::none_of(ways, [&](const auto& way) { return way.first == turned; }))
          ways.emplace_back(turned, turn);
        std::rotate(turned.begin(), turned.begin() + set_.sides() - 1, turned.begin() + set_.sides());
      }
    };
    add_turns(edges);
    if (entry.boolean_or("mirror", false)) add_turns(mirrored(edges));
    return ways;
  }

  /// Tiles whose names start with the same word share a glyph, as "road" and "road bend" do; any other gets its own.
  Tile default_glyph(const Node& entry, const std::string& word) const {
    if (const auto shared = glyph_of_word_.find(word); shared != glyph_of_word_.end()) return shared->second;
    const auto spare = spare_tile(
        word, [&](Tile tile) { return tile == mountain_glyph || (glyphs_ + written_glyphs_).contains(tile); });
    if (!spare) entry.fail("no character is left for this tile; give it the glyph of a like one");
    return *spare;
  }

  /// One character, or one for each rotation. The first tile with a glyph names it in the legend.
  std::string read_glyphs(const Node& entry, const std::string& name) {
    const std::string word = name.substr(0, name.find_first_of(" -_.0123456789"));
    std::string glyphs =
        entry.find("glyph") != nullptr ? entry.at("glyph").string() : std::string{default_glyph(entry, word)};
    if (glyphs.empty() || std::ssize(glyphs) > set_.sides())
      entry.fail(
          fmt::format("the glyph of '{}' must be one ASCII character, or one for each rotation", printable(name)));
    glyph_of_word_.emplace(word, glyphs[0]);
    const Node* colour = entry.find("colour");
    for (const Tile glyph : glyphs) {
      if (glyphs_.contains(glyph)) {
        const TileKind& first = *set_.legend.find(glyph);
        const bool walks_alike = entry.boolean_or("walkable", first.walkable) == first.walkable;
        if (!walks_alike || (colour != nullptr && read_colour(*colour) != first.colour))
          entry.fail(fmt::format("tiles with the glyph '{}' differ in '{}'; give this one a glyph of its own", glyph,
                                 walks_alike ? "colour" : "walkable"));
        continue;
      }
      glyphs_ += glyph;
      const TileKind* standard = set_.legend.find(glyph);
      TileKind kind = standard != nullptr ? *standard : TileKind{glyph, "", true};
      kind.name = name;
      kind.walkable = entry.boolean_or("walkable", kind.walkable);
      if (colour != nullptr) kind.colour = read_colour(*colour);
      entry.blame([&] { set_.legend.define(kind); });
    }
    return glyphs;
  }

  void read_tile(const Node& entry) {
    entry.allow_keys({"name", "edges", "rotate", "mirror", "levels", "weight", "alone", "glyph", "walkable", "colour"});
    const std::string name = lowercase(trimmed(entry.at("name").string()));
    if (name.empty() || std::ranges::contains(set_.tiles, name, &TileType::name))
      entry.at("name").fail(fmt::format("the name '{}' is empty or taken; choose another", printable(name)));
    const auto ways = read_orientations(entry);
    const std::string glyphs = read_glyphs(entry, name);
    const int top = levels_ - 1 - std::ranges::max(ways[0].first, {}, &Edge::rise).rise;
    int lowest = 0;
    int highest = top;
    if (const Node* levels = entry.find("levels")) {
      const auto range = levels->one_or_many();
      if (range.empty() || range.size() > 2) levels->fail("a tile's 'levels' is one level, or [lowest, highest]");
      lowest = range.front().integer(0, top);
      highest = range.back().integer(lowest, top);
    }
    for (int level = lowest; level <= highest; ++level) {
      for (const auto& [edges, turn] : ways) {
        State state{static_cast<std::int16_t>(set_.tiles.size()), static_cast<std::uint8_t>(turn),
                    static_cast<std::uint8_t>(level), glyphs[turn % glyphs.size()]};
        for (int side = 0; side < set_.sides(); ++side)
          state.labels[side] = label_of(entry, edges[side].kind, level + edges[side].rise);
        set_.states.push_back(state);
      }
    }
    if (std::ssize(set_.states) > max_states)
      entry.fail(fmt::format("a tile set may have {} states (tiles x rotations x levels); use fewer", max_states));
    set_.tiles.push_back({name, entry.integer_or("weight", 1, 1, 10'000), entry.boolean_or("alone", false)});
  }

  void read_border(const Node& node) {
    set_.border = 0;
    for (const Node& item : node.one_or_many()) {
      const Edge edge = read_edge(item);
      const int label = kinds_[edge.kind].labels[edge.rise];
      if (label < 0) item.fail(fmt::format("no tile has the border's edge '{}'", printable(item.string())));
      set_.border |= LabelSet{1} << label;
    }
    if (set_.border == 0) node.fail("'border' takes an edge, or a list of edges");
  }

  /// Every tile must have a state in which each edge can touch something.
  void check_partners(std::span<const Node> entries) const {
    std::array<LabelSet, 6> welcome{};
    welcome.fill(set_.border == any_label ? 0 : set_.border);
    for (const State& state : set_.states)
      for (int side = 0; side < set_.sides(); ++side)
        welcome[set_.facing(side)] |= set_.partners(LabelSet{1} << state.labels[side]);
    const auto lonely_side = [&](const State& state) {
      int side = 0;
      while (side < set_.sides() && (welcome[side] >> state.labels[side] & 1U) != 0) ++side;
      return side;
    };
    std::vector<bool> usable(set_.tiles.size());
    for (const State& state : set_.states)
      if (lonely_side(state) == set_.sides()) usable[state.tile] = true;
    for (const State& state : set_.states)
      if (!usable[state.tile]) explain_lonely_edge(entries[state.tile], state, lonely_side(state));
  }

  [[noreturn]] void explain_lonely_edge(const Node& entry, const State& state, int side) const {
    constexpr std::array<std::string_view, 8> compass{"east", "north-east", "north", "north-west",
                                                      "west", "south-west", "south", "south-east"};
    const auto sides = Topology{{}, set_.grid}.sides();
    const Label& label = set_.labels[state.labels[side]];
    const auto written = [&](End end) { return printable(label.kind).append(end_suffixes[static_cast<int>(end)]); };
    entry.at("edges").fail(fmt::format(
        "the {} edge of '{}', '{}' at level {}, has no partner; add a tile with '{}' on its {} side at that level",
        compass[static_cast<int>(sides[side])], printable(set_.tiles[state.tile].name), written(label.end), label.level,
        written(other_end(label.end)), compass[static_cast<int>(sides[set_.facing(side)])]));
  }

  void read_pin(const Node& node) {
    node.allow_keys({"x", "y", "tile", "rotation", "level"});
    const std::vector names(std::from_range, std::views::transform(set_.tiles, &TileType::name));
    const int wanted = node.at("tile").choice(names);
    const int rotation = node.integer_or("rotation", -1, 0, set_.sides() - 1);
    const int level = node.integer_or("level", -1, 0, levels_ - 1);
    Pin pin{{node.at("x").integer(0, max_side - 1), node.at("y").integer(0, max_side - 1)}, {}};
    for (int index = 0; const State& state : set_.states) {
      if (state.tile == wanted && (rotation < 0 || state.rotation == rotation) && (level < 0 || state.level == level))
        pin.states.push_back(static_cast<StateIndex>(index));
      ++index;
    }
    if (pin.states.empty())
      node.fail(
          fmt::format("'{}' has no such rotation and level; a rotation that repeats an earlier one does not count",
                      printable(names[wanted])));
    if (std::ranges::contains(set_.pins, pin.at, &Pin::at)) node.fail("that cell has a pin already; keep one of them");
    set_.pins.push_back(std::move(pin));
  }

  TileSet set_;
  int levels_ = 1;
  std::vector<Kind> kinds_;
  std::string glyphs_;
  std::string written_glyphs_;
  std::map<std::string, Tile> glyph_of_word_;
  int next_pair_ = 0;
  int next_plain_ = max_labels - 1;
};

}  // namespace

LabelSet TileSet::label(std::string_view kind, End end, int level) const {
  for (int bit = 0; bit < max_labels; ++bit)
    if (labels[bit].level == level && labels[bit].end == end && labels[bit].kind == kind) return LabelSet{1} << bit;
  return 0;
}

TileSet parse_tile_set(const TextFile& file) { return TileSetReader().read(parse_document(file)); }

const TileSet& island_tiles() {
  static const TileSet set = parse_tile_set(shipped_tile_sets().front());
  return set;
}

}  // namespace mapgen::collapse
