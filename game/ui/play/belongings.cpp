#include "game/ui/play/belongings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "game/content/describe.hpp"
#include "game/content/wording.hpp"
#include "game/protocol/knowledge.hpp"
#include "game/ui/play/pointer.hpp"
#include "game/ui/widgets/menu.hpp"

namespace underweave {
namespace {

bool verb_suits(const Content& content, Verb verb, const SeenItem& item) {
  if (verb == Verb::use) return is_usable(content, item);
  if (verb == Verb::equip) return item.item && content[item.item].wearable();
  return verb == Verb::drop || !item.worn;
}

std::string verb_words(Verb verb, const SeenItem& item) {
  if (verb == Verb::use)
    return item.kind == ItemKind::potion ? "Drink" : item.kind == ItemKind::scroll ? "Read" : "Use";
  if (verb != Verb::equip) return verb == Verb::hurl ? "Throw" : "Drop";
  if (item.kind == ItemKind::weapon) return item.worn ? "Put away" : "Wield";
  return item.worn ? "Take off" : "Put on";
}

/// Lists items by kind under their pack letters, and returns a slot.
std::optional<int> pick_slot(Desk& desk, Menu menu, std::vector<SeenItem> items,
                             const std::function<Text(const SeenItem&)>& card) {
  const Describer words = desk.words();
  std::ranges::stable_sort(items, {}, &SeenItem::kind);
  menu.details_beside = true;
  for (const SeenItem& item : items)
    menu.items.push_back({words.label(item),
                          {words.note(item), desk.ui.theme().faint},
                          card(item),
                          static_cast<char32_t>('a' + item.slot)});
  const std::optional<int> chosen = pick(desk.ui, menu);
  return chosen ? std::optional(items[*chosen].slot) : std::nullopt;
}

std::optional<int> pick_slot(Desk& desk, const std::string& title, const std::vector<SeenItem>& items) {
  return pick_slot(desk, {.title = title}, items, [&](const SeenItem& item) { return desk.words().card(item); });
}

/// Where the item is to go: the player's own cell if it needs no target, and nothing if they think better of it.
std::optional<Point> target_for(Desk& desk, Verb verb, const SeenItem& item, bool at_quarry) {
  const Content& content = desk.content();
  const PlayerView& view = desk.view();
  const Ability* use = use_of(content, item);
  if (verb != Verb::hurl && (verb != Verb::use || use == nullptr || !use->needs_target())) return Point{};
  SeenItem one_of_them = item;
  one_of_them.count = 1;
  const Aiming aiming{
      verb_words(verb, item) + " " + item_phrase(content, one_of_them),
      [&](Point p) {
        return verb == Verb::hurl ? preview_throw(content, view, item, p) : preview_use(content, view, item, p);
      },
      [&](const SeenActor& foe) { return desk.words().prospect(item, verb == Verb::hurl, foe); }, desk.quarry};
  for (const SeenActor& actor : view.actors) {
    if (!at_quarry || actor.id != desk.quarry) continue;
    const std::vector<Point> area = aiming.preview(actor.at).area;
    if (std::ranges::contains(area, actor.at) && !std::ranges::contains(area, view.you.at)) return actor.at;
  }
  const std::optional<Point> target = take_aim(desk.ui, desk.screen, content, view, aiming);
  const SeenActor* victim = target ? actor_at(view, *target) : nullptr;
  if (victim != nullptr) desk.quarry = victim->id;
  return target;
}

void act_on_slot(Desk& desk, Verb verb, int slot, bool repeated = false) {
  const SeenItem item = *item_in_slot(desk.view(), slot);
  const std::optional<Point> target = target_for(desk, verb, item, repeated);
  if (!target || !desk.send(Command::with(verb, slot, *target)) || repeated) return;
  desk.again = [&desk, verb, item] {
    const SeenItem* now = item_in_slot(desk.view(), item.slot);
    const bool same =
        now != nullptr && now->kind == item.kind && (item.item ? now->item == item.item : now->look == item.look);
    same ? act_on_slot(desk, verb, item.slot, true) : desk.say("You have no more of those.");
  };
}

std::optional<Verb> pick_verb(Desk& desk, const SeenItem& item) {
  const Theme& theme = desk.ui.theme();
  constexpr std::array<std::pair<Verb, Action>, 4> all{
      {{Verb::use, Action::use}, {Verb::equip, Action::equip}, {Verb::hurl, Action::hurl}, {Verb::drop, Action::drop}}};
  Menu menu{.title = capitalised(item_name(desk.content(), item)), .details_beside = true};
  std::vector<Verb> verbs;
  for (const auto& [verb, action] : all) {
    if (!verb_suits(desk.content(), verb, item)) continue;
    const std::vector<Key>& keys = desk.ui.keys().keys(action);
    verbs.push_back(verb);
    menu.items.push_back({{verb_words(verb, item), theme.text},
                          {},
                          desk.words().card(item),
                          !keys.empty() && keys[0].is_text() ? keys[0].code : 0});
  }
  const std::optional<int> chosen = pick(desk.ui, menu);
  return chosen ? std::optional(verbs[*chosen]) : std::nullopt;
}

}  // namespace

void open_pack(Desk& desk) {
  const PlayerView& view = desk.view();
  while (const auto slot = pick_slot(desk, fmt::format("Pack, {} of {}", view.pack.size(), pack_size), view.pack))
    if (const auto verb = pick_verb(desk, *item_in_slot(view, *slot))) return act_on_slot(desk, *verb, *slot);
}

void act_on_an_item(Desk& desk, Verb verb) {
  std::vector<SeenItem> items = desk.view().pack;
  std::erase_if(items, [&](const SeenItem& item) { return !verb_suits(desk.content(), verb, item); });
  const std::string doing(verb == Verb::hurl ? "throw" : verb == Verb::equip ? "wear or wield" : name_of(verb));
  if (items.empty()) return desk.say(fmt::format("You have nothing to {}.", doing));
  if (const auto slot = pick_slot(desk, capitalised(doing) + " what?", items)) act_on_slot(desk, verb, *slot);
}

void fire_missile(Desk& desk) {
  const std::vector<SeenItem>& pack = desk.view().pack;
  const auto bow = std::ranges::find_if(pack, [&](const SeenItem& item) {
    const Ability* const use = use_of(desk.content(), item);
    return item.kind == ItemKind::weapon && item.worn && use != nullptr && use->aim == Aim::bolt;
  });
  if (bow != pack.end()) return act_on_slot(desk, Verb::use, bow->slot);
  const auto missile = std::ranges::find(pack, ItemKind::missile, &SeenItem::kind);
  if (missile == pack.end()) return desk.say("You have no missiles.");
  act_on_slot(desk, Verb::hurl, missile->slot);
}

bool answer_choice(Desk& desk) {
  const Choice choice = *desk.view().choice;
  std::vector<SeenItem> items = desk.view().pack;
  std::erase_if(items, [&](const SeenItem& item) { return !std::ranges::contains(choice.slots, item.slot); });
  const auto card = [&](SeenItem item) {
    if (choice.does != EffectKind::enchant) return desk.words().card(item);
    ++item.level;
    item.worn = false;
    return Text("It would become:", desk.ui.theme().good).line().add(desk.words().card(item));
  };
  const auto slot = pick_slot(desk, {.title = choice.prompt, .keys = "{Enter} choose  {Esc} see the map"}, items, card);
  return slot && desk.send(Command::with(Verb::choose, *slot));
}

}  // namespace underweave
