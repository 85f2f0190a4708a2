#include "game/ui/pages/discoveries.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/content/wording.hpp"
#include "game/ui/widgets/menu.hpp"

namespace underweave {

void show_discoveries(Desk& desk) {
  const Content& content = desk.content();
  const Theme& theme = desk.ui.theme();
  const Describer words = desk.words();
  Menu menu{.title = "Discoveries", .keys = "{↑↓} read  {Esc} close", .searchable = true, .details_beside = true};
  for (const Guises& guises : content.tuning.guises) {
    const std::size_t first = menu.items.size();
    int known = 0;
    for (const ItemId id : content.ids<ItemId>()) {
      if (content[id].kind != guises.kind) continue;
      const SeenItem item{.item = id, .kind = guises.kind};
      const bool identified = std::ranges::contains(desk.view().identified, id);
      known += identified ? 1 : 0;
      menu.items.push_back({identified ? words.label(item) : Text("  " + capitalised(content[id].name), theme.faint),
                            identified ? Text("known", theme.good) : Text{}, words.card(item)});
    }
    if (first < menu.items.size())
      menu.items[first].heading = fmt::format("{}s: {} of {} known", capitalised(std::string(name_of(guises.kind))),
                                              known, menu.items.size() - first);
  }
  const std::size_t first = menu.items.size();
  for (const MonsterDef& monster : content.monsters)
    if (desk.notebook.has(met_entry(monster))) menu.items.push_back({words.label(monster), {}, words.card(monster)});
  if (first < menu.items.size())
    menu.items[first].heading = fmt::format("Creatures: {} met", menu.items.size() - first);
  while (pick(desk.ui, menu)) {
  }
}

}  // namespace underweave
