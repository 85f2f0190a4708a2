#include "game/ui/play/sidebar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <map>
#include <utility>

#include "game/content/wording.hpp"
#include "game/protocol/knowledge.hpp"
#include "game/ui/claim/tally.hpp"
#include "game/ui/map/map_view.hpp"
#include "game/ui/play/describe.hpp"
#include "game/ui/play/landmarks.hpp"

namespace underweave {
namespace {

constexpr int weave_warning_turns = 200;
constexpr std::size_t longest_stale_legend = 6;

class Sidebar {
 public:
  Sidebar(Ui& ui, Rect area, const Content& content, const PlayerView& view, std::optional<Point> focus,
          SidebarMemory& memory)
      : ui_(ui),
        theme_(ui.theme()),
        content_(content),
        view_(view),
        words_{ui, content, view},
        focus_(focus),
        free_(area),
        memory_(memory) {}

  void draw() {
    memory_.spots.clear();
    draw_heading();
    draw_player();
    view_.claim ? draw_tally() : skip_row();
    if (view_.topology.grid == mapgen::Grid::hex) draw_hex_keys();
    draw_creatures();
    draw_dangers();
    draw_landmarks();
    if (left_out_ > 0) row(Text(fmt::format("and {} more", left_out_), theme_.faint));
    skip_row();
    if (!view_.claim) draw_ground_legend();
  }

 private:
  void skip_row() { free_ = {free_.x, free_.y + 1, free_.width, free_.height - 1}; }

  /// `note` goes at the right end, and the text makes room for it.
  void row(const Text& text, const Text& note = {}) {
    if (free_.height <= 0) return;
    const int noted = note.width();
    text.draw(ui_.canvas, Point{free_.x, free_.y}, free_.width - (noted > 0 ? noted + 1 : 0));
    note.draw(ui_.canvas, Point{free_.right() - noted, free_.y}, noted);
    skip_row();
  }

  void rows(const Text& text) {
    const int bottom = text.draw(ui_.canvas, free_);
    while (free_.y < bottom) skip_row();
  }

  /// Begins an entry of the legend, if there is room for it and for a count of those left out.
  bool begin_entry(Point cell, int height) {
    if (left_out_ > 0 || free_.height <= height) {
      ++left_out_;
      return false;
    }
    memory_.spots.push_back({{free_.x, free_.y, free_.width, height}, cell});
    if (cell == focus_)
      ui_.canvas.fill({free_.x, free_.y, free_.width, 1},
                      {' ', {theme_.strong, theme_.selection, mapgen::attribute::marked}});
    return true;
  }

  /// Blank rows give way in a short window.
  void draw_tally() {
    const std::vector<TallyRow> lines = tally_rows(ui_, content_, view_);
    const bool roomy = free_.height > std::ssize(lines);
    if (roomy) skip_row();
    for (const TallyRow& line : lines)
      if (roomy || !line.text.empty()) row(line.text, line.note);
  }

  void draw_heading() {
    row(Text(fmt::format("Depth {}", view_.depth), theme_.strong, mapgen::attribute::bold),
        Text(fmt::format("Turn {}", view_.turn), theme_.text));
    if (!view_.floor) return;
    std::string name = content_[view_.floor].name;
    if (mapgen::text_width(name) > free_.width && name.starts_with("the ")) name.erase(0, 4);
    rows(Text(capitalised(name), theme_.ink(theme_.builder(floor_kind(content_, view_)).accent)));
  }

  void draw_player() {
    const SeenActor& you = view_.you;
    const bool low = you.health * 3 <= you.max_health;
    skip_row();
    row(Text("@ You", theme_.strong, mapgen::attribute::bold),
        Text(fmt::format("{}{}/{}", low ? "Low! " : "", std::max(0, you.health), you.max_health),
             low ? theme_.danger : theme_.strong));
    row(meter(theme_, you.health, you.max_health, free_.width, low ? theme_.wounds : theme_.health));
    rows(words_.conditions(you));

    row(Text(fmt::format("Unseen beyond {}", view_.noticed_within), theme_.faint));
    if (const Text height(view_.heights.empty() ? "" : fmt::format("Height {}", view_.heights[you.at]), theme_.faint);
        !height.empty() || !purse().empty())
      height.empty() ? row(purse()) : row(height, purse());
    if (const auto way = thread_direction(view_))
      row(Text("Thread leads ", theme_.faint).add(compass_point(*way), theme_.text));
    if (view_.time_left <= weave_warning_turns && !view_.claim)
      row(view_.time_left > 0 ? Text(fmt::format("Tightens in {}", view_.time_left), theme_.bad)
                              : Text("The weave is tight!", theme_.danger));
  }

  Text purse() const {
    Text text(view_.coins > 0 ? fmt::format("${}", view_.coins) : "", theme_.accent);
    for (const SeenItem& item : view_.pocket) text.add(text.empty() ? "" : "  ", {}).add(words_.label(item));
    return text;
  }

  static std::string_view compass_point(Direction way) {
    return std::array{"E", "NE", "N", "NW", "W", "SW", "S", "SE"}[static_cast<int>(way)];
  }

  static bool alike(const SeenActor& a, const SeenActor& b) {
    return a.kind == b.kind && a.health == b.health && a.statuses.empty() && b.statuses.empty() &&
           Describer::manner(a) == Describer::manner(b);
  }

  void draw_creatures() {
    for (auto actor = view_.actors.begin(); actor != view_.actors.end(); ++actor) {
      const auto same = [&](const SeenActor& other) { return alike(*actor, other); };
      if (std::any_of(view_.actors.begin(), actor, same) || (view_.claim && actor->side == Side::neutral)) continue;
      // In a crowd, all but the nearest get one line each.
      const bool brief = actor - view_.actors.begin() >= 2 && free_.height < 2 * (view_.actors.end() - actor) + 5;
      const Text conditions = brief ? Text{} : words_.conditions(*actor);
      const bool metered = actor->side != Side::neutral && !brief;
      if (!begin_entry(actor->at, 1 + (metered ? 1 : 0) + (conditions.empty() ? 0 : 1))) continue;
      Text label = words_.label(content_[actor->kind]);
      if (const auto count = std::count_if(actor, view_.actors.end(), same); count > 1)
        label.add(fmt::format(" ×{}", count), theme_.strong);
      const Text manner(Describer::manner(*actor), theme_.story);
      const bool manner_fits = label.width() + manner.width() < free_.width;
      row(label, manner_fits ? manner : Text{});
      if (metered) draw_health(*actor, manner_fits ? blows(*actor) : manner);
      if (!conditions.empty()) row(Text("  ", {}).add(conditions));
    }
  }

  Text blows(const SeenActor& actor) const {
    if (actor.side != Side::monsters || actor.attack.blows == 0) return {};
    if (actor.threat.blows > 0 && actor.threat.damage.high >= view_.you.health) return {"can kill!", theme_.danger};
    return {fmt::format("{} blow{}", actor.attack.blows, actor.attack.blows == 1 ? "" : "s"), theme_.faint};
  }

  void draw_health(const SeenActor& actor, const Text& note) {
    const Colour colour = actor.side == Side::player ? theme_.health : theme_.wounds;
    row(Text("  ", {}).add(meter(theme_, actor.health, actor.max_health, free_.width - 12, colour)), note);
  }

  void draw_dangers() {
    std::map<std::pair<int, OmenKind>, Omen> soonest_first;
    for (const Omen& omen : view_.omens) soonest_first.try_emplace({omen.turns, omen.kind}, omen);
    for (const auto& [order, omen] : soonest_first) {
      if (!begin_entry(omen.at, 1)) continue;
      const CellLook look = omen_look(omen);
      row(Text(mapgen::glyph_text(look.glyph), theme_.ink(look.style.ink)).add(" " + omen_label(omen), theme_.bad));
    }
    for (const Cloud& cloud : view_.clouds) add_terrain(cloud.kind, cloud.at);
  }

  void add_terrain(TerrainId id, Point at) {
    if (listed_[id.index]) return;
    listed_.set(id.index);
    if (begin_entry(at, 1)) row(words_.label(content_[id]));
  }

  void draw_landmarks() {
    std::vector<Landmark> marks = landmarks(content_, view_, Landmarks::in_sight);
    // By place, not by distance, so that the list holds still as the player walks.
    if (std::ssize(marks) < free_.height) std::ranges::stable_sort(marks, {}, &Landmark::at);
    for (const Landmark& mark : marks) {
      if (mark.item == nullptr)
        add_terrain(view_.terrain[mark.at], mark.at);
      else if (begin_entry(mark.at, 1))
        draw_item(*mark.item);
    }
  }

  void draw_item(const SeenItem& item) {
    const Text price(item.price > 0 ? fmt::format("${}", item.price) : "", theme_.accent);
    row(words_.label(item, free_.width - (price.empty() ? 0 : price.width() + 1)), price);
  }

  /// Rows are taken from the bottom up from here on, so that they stay put as creatures come and go.
  void last_row(const Text& text) {
    if (free_.height > 0) text.draw(ui_.canvas, Point{free_.x, free_.y + --free_.height}, free_.width);
  }

  void draw_hex_keys() {
    if (free_.height < (view_.heights.empty() ? 12 : 20))
      return last_row(
          Text(ui_.with_keys("↖{north_west} ↗{north_east} ←{west} →{east} ↙{south_west} ↘{south_east}").plain(),
               theme_.key));
    last_row(ui_.with_keys(" {south_west} {south_east}", theme_.faint));
    last_row(ui_.with_keys("{west} @ {east}  {↑↓} zigzag", theme_.faint));
    last_row(ui_.with_keys(" {north_west} {north_east}", theme_.faint));
    --free_.height;
  }

  /// A line keeps its place until another needs it, so that the list does not flicker as the view changes.
  void draw_ground_legend() {
    std::bitset<256> seen;
    for (int i = 0; i < view_.sight.size().area(); ++i)
      if (view_.sight[i] != sight::none) seen[view_.terrain[i].index] = true;
    seen &= ~listed_;
    // An island shows more kinds than there are lines, so only those at hand may take another's place.
    std::bitset<256> near = view_.heights.empty() ? seen : std::bitset<256>{};
    if (!view_.heights.empty())
      for (const Point p : view_.topology.disc(view_.you.at, 2)) near[view_.terrain[p].index] = true;
    std::vector<TerrainId>& legend = memory_.ground;
    const std::size_t room = std::max(0, free_.height);
    for (std::size_t i = 0; i < content_.terrain.size(); ++i) {
      const TerrainId id{static_cast<std::uint8_t>(i)};
      if (!seen[i] || std::string_view(" #.").find(content_[id].glyph) != std::string_view::npos ||
          std::ranges::count(legend, id) > 0)
        continue;
      const auto stale = std::ranges::find_if(legend, [&](TerrainId other) { return !seen[other.index]; });
      if (legend.size() < std::min(room, longest_stale_legend) || (stale == legend.end() && near[i]))
        legend.push_back(id);
      else if (near[i])
        *stale = id;
    }
    for (const TerrainId id : legend) {
      const TerrainDef& def = content_[id];
      const Colour colour = view_.heights.empty() ? def.colour : chart_ink(theme_.chart, def);
      last_row(Text(mapgen::glyph_text(glyph_of(ui_, def)), theme_.ink(colour))
                   .add(" " + capitalised(def.name), theme_.faint));
    }
  }

  Ui& ui_;
  const Theme& theme_;
  const Content& content_;
  const PlayerView& view_;
  Describer words_;
  std::optional<Point> focus_;
  Rect free_;
  SidebarMemory& memory_;
  std::bitset<256> listed_;
  int left_out_ = 0;
};

}  // namespace

void draw_sidebar(Ui& ui, Rect area, const Content& content, const PlayerView& view, std::optional<Point> focus,
                  SidebarMemory& memory) {
  Sidebar(ui, area, content, view, focus, memory).draw();
}

Text meter(const Theme& theme, int value, int most, int width, Colour colour) {
  const int filled = value <= 0      ? 0
                     : value >= most ? width
                                     : std::clamp(value * width / most, 1, std::max(1, width - 1));
  std::string full;
  std::string empty;
  for (int i = 0; i < width; ++i) i < filled ? full += "■" : empty += "·";
  return Text(full, colour).add(empty, theme.trough);
}

}  // namespace underweave
