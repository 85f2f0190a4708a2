#include "game/ui/pages/overview.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/pilot/navigator.hpp"
#include "game/protocol/knowledge.hpp"
#include "game/ui/claim/hall.hpp"
#include "game/ui/pages/folded_map.hpp"
#include "game/ui/play/describe.hpp"
#include "game/ui/play/landmarks.hpp"
#include "game/ui/play/pointer.hpp"
#include "game/ui/play/sidebar.hpp"
#include "game/ui/widgets/menu.hpp"

namespace underweave {

std::optional<Point> show_overview(Ui& ui, const Content& content, const PlayerView& view) {
  if (ui.settings().screen_reader) return pick_place(ui, content, view, false);
  const Describer words{ui, content, view};
  Camera hall;
  std::optional<FoldedMap> map;
  Point at = view.you.at;
  const Ui::Screen screen(ui, Ui::Screen::all, [&] {
    const Rect area{0, 1, ui.canvas.size().width, ui.canvas.size().height - 2};
    if (view.claim) {
      draw_hall(ui, content, view, hall, area);
      ui.canvas.cursor = hall.to_screen(at);
    } else {
      if (!map || map->area() != area) map.emplace(content, view, area);
      map->draw(ui, at);
      ui.canvas.cursor = map->to_screen(at);
    }
    ui.with_keys("{Esc} close  {←↑↓→} move  {Enter} go there   ", ui.theme().faint)
        .add(words.summary(at))
        .draw(ui.canvas, Point{1, area.bottom()}, area.width - 2);
    draw_noted(ui.canvas, {1, 0, area.width - 2, 1},
               {fmt::format("Depth {}  Turn {}  {}", view.depth, view.turn, words.floor_label()), ui.theme().faint},
               {map && map->is_folded() ? "Rows are merged to fit" : "", ui.theme().faint});
  });
  for (;;) {
    const Input input = ui.read();
    const std::optional<Action> action = ui.keys().action(input);
    if (is_cancel(input) || action == Action::overview) return std::nullopt;
    if (is_key(input, key::enter)) return at != view.you.at ? std::optional(at) : std::nullopt;
    if (const auto clicked = click(input)) return map ? map->to_cell(*clicked) : hall.to_cell(*clicked);
    if (action == Action::descend) at = known_stairs(content, view).value_or(at);
    if (action) at = moved_by(view.topology, at, *action);
    if (const Rect known = map ? map->bounds() : Rect{}; map)
      at = {std::clamp(at.x, known.x, known.right() - 1), std::clamp(at.y, known.y, known.bottom() - 1)};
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
