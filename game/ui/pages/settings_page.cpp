#include "game/ui/pages/settings_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "game/content/wording.hpp"
#include "game/ui/pages/help.hpp"
#include "game/ui/widgets/menu.hpp"
#include "game/ui/widgets/panel.hpp"

namespace underweave {
namespace {

void adopt_settings(Ui& ui, Settings changed) {
  const std::string fault = ui.change_settings(std::move(changed));
  if (!fault.empty())
    show_page(ui, "Not saved", Text("The change holds until you quit, but it was not saved: " + fault, ui.theme().bad));
}

/// Nothing after Esc.
std::optional<Key> ask_key(Ui& ui, Action action) {
  std::string note = "Its keys now: " + ui.keys().names(action);
  const Ui::Screen screen(ui, Ui::Screen::panel, [&] {
    const Rect inside =
        draw_panel(ui, centred_panel(ui, {50, 2}), words_for(action).title, "{Backspace} reset  {Esc} cancel");
    Text("Press a key for it.", ui.theme().strong).line().add(note, ui.theme().text).draw(ui.canvas, inside);
    ui.canvas.cursor = Point{inside.x, inside.y};
  });
  for (;;) {
    const Input input = ui.read();
    if (is_cancel(input)) return std::nullopt;
    if (const Key* pressed = std::get_if<Key>(&input)) return *pressed;
  }
}

void rebind_keys(Ui& ui) {
  for (std::optional<Action> action = Action::explore; (action = pick_action(ui, "Rebind which command?", *action));) {
    const std::optional<Key> pressed = ask_key(ui, *action);
    if (!pressed) continue;
    const bool reset = *pressed == Key{key::backspace};
    const std::optional<Action> owner = ui.keys().action(*pressed);
    if (!reset && owner && owner != action &&
        !confirm(ui, fmt::format("Take {} from \"{}\"?", mapgen::key_name(*pressed), words_for(*owner).title)))
      continue;
    Settings changed = ui.settings();
    std::erase_if(changed.bindings, [&](const Binding& binding) { return binding.action == *action; });
    if (!reset) {
      changed.bindings.push_back({*action, ui.keys().keys(*action)});
      for (Binding& binding : changed.bindings) std::erase(binding.keys, *pressed);
      changed.bindings.back().keys.insert(changed.bindings.back().keys.begin(), *pressed);
      std::ranges::sort(changed.bindings, {}, &Binding::action);
    }
    adopt_settings(ui, std::move(changed));
  }
}

MenuItem setting_item(const Ui& ui, const Setting& setting) {
  std::string name = capitalised(std::string(setting.name));
  std::ranges::replace(name, '_', ' ');
  const int choice = setting.get(ui.settings());
  const std::string value = setting.is_switch() ? (choice != 0 ? "on" : "off") : setting.choices[choice];
  return {Text(fmt::format("{:<18}", name == "Ascii" ? "ASCII" : name), ui.theme().text).add(value, ui.theme().key),
          {},
          {setting.help, ui.theme().faint}};
}

}  // namespace

void edit_settings(Ui& ui) {
  const std::span<const Setting> settings = all_settings();
  Menu menu{.title = "Settings", .keys = "{←→} change  {Esc} close", .turns = true};
  for (;;) {
    menu.items.clear();
    for (const Setting& setting : settings) menu.items.push_back(setting_item(ui, setting));
    menu.items.push_back(
        {{"Rebind keys…", ui.theme().text}, {}, {"Give any command a key of your own.", ui.theme().faint}});
    const std::optional<int> chosen = pick(ui, menu);
    if (!chosen) return;
    if (*chosen == std::ssize(settings)) {
      rebind_keys(ui);
      continue;
    }
    const Setting& setting = settings[*chosen];
    const int count = static_cast<int>(setting.choices.size());
    Settings changed = ui.settings();
    setting.set(changed, (setting.get(changed) + count + (menu.turned < 0 ? -1 : 1)) % count);
    adopt_settings(ui, std::move(changed));
  }
}

}  // namespace underweave
