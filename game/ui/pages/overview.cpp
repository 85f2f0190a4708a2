#include "game/ui/pages/overview.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/pilot/navigator.hpp"
#include "game/protocol/knowledge.hpp"
#include "game/ui/map/map_view.hpp"
#include "game/ui/play/describe.hpp"
#include "game/ui/play/landmarks.hpp"
#include "game/ui/play/pointer.hpp"
#include "game/ui/widgets/menu.hpp"

namespace underweave {
namespace {

/// A floor too tall for the screen, at two cells to a row.
class Miniature {
 public:
  Miniature(Ui& ui, const Content& content, const PlayerView& view, Rect area)
      : ui_(ui), content_(content), view_(view), size_(view.topology.size) {
    corner_ = {area.x + (area.width - size_.width) / 2, area.y + (area.height - (size_.height + 1) / 2) / 2};
  }

  Point to_screen(Point cell) const { return corner_ + Point{cell.x, cell.y / 2}; }

  std::optional<Point> to_cell(Point screen) const {
    const Point upper{screen.x - corner_.x, 2 * (screen.y - corner_.y)};
    for (const Point cell : {upper, upper + Point{0, 1}})
      if (size_.contains(cell) && view_.terrain[cell] && content_[view_.terrain[cell]].walkable()) return cell;
    return std::nullopt;
  }

  void draw() const {
    for (int y = 0; y < size_.height; y += 2)
      for (int x = 0; x < size_.width; ++x) {
        const Colour upper = colour_of({x, y});
        const Colour lower = colour_of({x, y + 1});
        ui_.canvas.put(to_screen({x, y}), {upper == lower ? U' ' : U'▀', {upper, lower, mapgen::attribute::pixels}});
      }
    for (const Landmark& mark : landmarks(content_, view_, Landmarks::known)) {
      if (mark.item == nullptr)
        put(mark.at, content_[view_.terrain[mark.at]]);
      else
        put(mark.at, glyph_of(ui_, content_, *mark.item), item_colour(content_, *mark.item));
    }
    for (const SeenActor& actor : view_.actors) put(actor.at, content_[actor.kind]);
    put(view_.you.at, '@', mapgen::rgb(0xffffff));
  }

 private:
  Colour colour_of(Point cell) const {
    if (!size_.contains(cell) || !view_.terrain[cell]) return ui_.theme().paper;
    const TerrainDef& def = content_[view_.terrain[cell]];
    const Colour wall = along(ui_.theme().builder(floor_kind(content_, view_)).walls, 33);
    const Colour own = def.background ? blend(*def.background, def.colour, 25) : blend(def.colour, {}, 55);
    const Colour colour = def.glyph == '#' ? wall : def.glyph == '.' && !def.background ? mapgen::rgb(0x303030) : own;
    return ui_.theme().adapted({.paper = colour}).paper;
  }

  void put(Point cell, const Entry& entry) const { put(cell, glyph_of(ui_, entry), entry.colour); }
  void put(Point cell, char32_t glyph, Colour colour) const {
    ui_.canvas.put(to_screen(cell),
                   {glyph, ui_.theme().adapted({colour, mapgen::rgb(0x303030), mapgen::attribute::bold})});
  }

  Ui& ui_;
  const Content& content_;
  const PlayerView& view_;
  Size size_;
  Point corner_;
};

}  // namespace

std::optional<Point> show_overview(Ui& ui, const Content& content, const PlayerView& view) {
  if (ui.settings().screen_reader) return pick_place(ui, content, view, false);
  const Topology& topology = view.topology;
  Camera camera;
  MapView map;
  std::optional<Miniature> miniature;
  Point at = view.you.at;
  const Ui::Screen screen(ui, Ui::Screen::all, [&] {
    const Rect area{0, 1, ui.canvas.size().width, ui.canvas.size().height - 2};
    const int columns = topology.grid == mapgen::Grid::hex || 2 * topology.size.width <= area.width ? 2 : 1;
    const auto fits = [&](int across, int down) {
      return topology.size.width * across <= area.width && topology.size.height <= area.height * down;
    };
    miniature.reset();
    if (!fits(columns, 1) && fits(1, 2) && ui.rich() && ui.abilities().unicode) {
      miniature.emplace(ui, content, view, area).draw();
      ui.canvas.cursor = miniature->to_screen(at);
    } else {
      camera.follow(area, topology, {columns, 1}, at);
      map.draw(ui, content, view, camera);
      ui.canvas.cursor = camera.to_screen(at);
    }
    ui.with_keys("{Esc} close  {←↑↓→} move  {Enter} go there   ", ui.theme().faint)
        .add(Describer{ui, content, view}.summary(at))
        .draw(ui.canvas, Point{1, area.bottom()}, area.width - 2);
    Text(fmt::format("Depth {}  Turn {}  {}", view.depth, view.turn, Describer{ui, content, view}.floor_label()),
         ui.theme().faint)
        .draw(ui.canvas, Point{1, 0}, area.width);
  });
  for (;;) {
    const Input input = ui.read();
    const std::optional<Action> action = ui.keys().action(input);
    if (is_cancel(input) || action == Action::overview) return std::nullopt;
    if (is_key(input, key::enter)) return at != view.you.at ? std::optional(at) : std::nullopt;
    if (const auto clicked = click(input)) return miniature ? miniature->to_cell(*clicked) : camera.to_cell(*clicked);
    if (action == Action::descend) at = known_stairs(content, view).value_or(at);
    if (action) at = moved_by(topology, at, *action);
  }
}

std::optional<Point> pick_place(Ui& ui, const Content& content, const PlayerView& view, bool items_only) {
  const Describer words{ui, content, view};
  std::vector<Landmark> marks = landmarks(content, view, Landmarks::known);
  if (items_only) std::erase_if(marks, [](const Landmark& mark) { return mark.item == nullptr; });
  std::stable_partition(marks.begin(), marks.end(),
                        [&](const Landmark& mark) { return content[view.terrain[mark.at]].is(TerrainFlag::stairs); });
  Menu menu{.title = items_only ? "Find an item" : "Travel where?",
            .keys = "{Enter} go there  {Esc} close",
            .searchable = true,
            .details_beside = true};
  for (const Landmark& mark : marks)
    menu.items.push_back({mark.item != nullptr ? words.label(*mark.item) : words.label(content[view.terrain[mark.at]]),
                          {std::to_string(view.topology.distance(view.you.at, mark.at)), ui.theme().faint},
                          Text(words.way_to(mark.at), ui.theme().story).line().add(words.card(mark.at))});
  const std::optional<int> chosen = pick(ui, menu);
  return chosen ? std::optional(marks[*chosen].at) : std::nullopt;
}

}  // namespace underweave
