#include <algorithm>
#include <array>

#include "game/pilot/navigator.hpp"
#include "game/protocol/knowledge.hpp"
#include "game/ui/play/coach.hpp"
#include "game/ui/play/landmarks.hpp"

namespace underweave {
namespace {

using Now = const Situation&;
using Span = Tip::Span;

bool foe_in_sight(Now now) {
  return std::ranges::any_of(now.view.actors,
                             [](const SeenActor& actor) { return actor.side == Side::monsters && !actor.sensed; });
}

bool foe_to_fight(Now now) {
  return std::ranges::any_of(now.view.actors, [&](const SeenActor& actor) {
    return actor.side == Side::monsters && (actor.mood != Mood::asleep || is_threat(now.content, now.view, actor));
  });
}

bool foe_at_a_distance(Now now) {
  return foe_in_sight(now) && now.view.topology.distance(now.view.you.at, now.view.actors[0].at) > 1;
}

bool carries(Now now, ItemKind kind) { return std::ranges::contains(now.view.pack, kind, &SeenItem::kind); }

/// Every run starts with one.
bool has_found_a_potion(Now now) {
  int potions = 0;
  for (const SeenItem& item : now.view.pack) potions += item.kind == ItemKind::potion ? item.count : 0;
  return potions > 1;
}

bool carries_unknown(Now now) {
  return std::ranges::any_of(now.view.pack, [](const SeenItem& item) { return !item.item; });
}

bool carries_spare_gear(Now now) {
  return std::ranges::any_of(now.view.pack, [&](const SeenItem& item) {
    return item.item && now.content[item.item].wearable() && !item.worn;
  });
}

bool sees_omen(Now now, OmenKind kind) { return std::ranges::contains(now.view.omens, kind, &Omen::kind); }
bool health_below(Now now, int percent) { return now.view.you.health * 100 < now.view.you.max_health * percent; }
bool knows_stairs(Now now) { return known_stairs(now.content, now.view).has_value(); }

template <class Test>
bool terrain_near(Now now, int radius, Test test) {
  return std::ranges::any_of(now.view.topology.disc(now.view.you.at, radius), [&](Point p) {
    return now.view.sight[p] != sight::none && now.view.terrain[p] && test(now.content[now.view.terrain[p]]);
  });
}

bool lock_near(Now now) {
  return terrain_near(now, 9, [](const TerrainDef& def) {
    const Ability* bump = find_ability(def.abilities, Trigger::bump);
    return bump != nullptr && bump->costs;
  });
}

bool is_dry_grass(const TerrainDef& def) {
  return (def.glyph == '"' || def.glyph == '&') && find_ability(def.abilities, Trigger::fire) != nullptr;
}

bool carries_fire(Now now) {
  return std::ranges::any_of(now.view.pack, [&](const SeenItem& item) {
    const Ability* burst = item.item ? now.content[item.item].when_thrown() : nullptr;
    return burst != nullptr && std::ranges::contains(burst->effects, Element::fire, &Effect::element);
  });
}

bool foe_to_burn(Now now) {
  return carries_fire(now) && std::ranges::any_of(now.view.actors, [&](const SeenActor& actor) {
           return actor.side == Side::monsters && now.view.terrain[actor.at] &&
                  is_dry_grass(now.content[now.view.terrain[actor.at]]);
         });
}

/// Without the means to light it, it gives way to the lessons of a fight.
bool grass_matters(Now now) {
  return foe_to_burn(now) || (terrain_near(now, 3, is_dry_grass) && (carries_fire(now) || !foe_in_sight(now)));
}

constexpr std::array all_hints{
    Tip{"welcome", [](Now) { return true; },
        "Move with the arrows, or press {explore} to explore. {commands} lists every command."},
    Tip{"blow", [](Now now) { return sees_omen(now, OmenKind::blow); },
        "A blow is coming to the red cells: next turn on ×, or in as many turns as they show. Step out of them."},
    Tip{"peril", [](Now now) { return health_below(now, 35) && foe_in_sight(now); },
        "You are close to death. Get away, or try something from your pack ({pack})."},
    Tip{"hexes", [](Now now) { return now.view.topology.grid == mapgen::Grid::hex; },
        "Hexes have six sides; the sidebar shows their keys. Up and down zigzag, so four arrows are enough."},
    Tip{"foe", foe_in_sight, "{fight} fights the nearest foe. {look} shows the odds first."},
    Tip{"torus", [](Now now) { return now.view.topology.wrap; },
        "This floor has no edges: leave on one side and you come in on the other."},
    Tip{"reweaving", [](Now now) { return sees_omen(now, OmenKind::closing) || sees_omen(now, OmenKind::opening); },
        "The maze is reweaving: next turn ¦ opens and Ø closes. There is always a way through."},
    Tip{"cliffs", [](Now now) { return !now.view.cliffs.empty() && now.view.cliffs[now.view.you.at] != 0; },
        "A drawn edge is a cliff; look for a slope. Digits are heights: high ground sees and strikes further."},
    Tip{"missiles", [](Now now) { return foe_at_a_distance(now) && carries(now, ItemKind::missile); },
        "{fire} throws a missile, and shows its path first."},
    Tip{"unknown", carries_unknown,
        "Use a potion or a scroll ({use}) to learn what its kind does. A quiet moment is best."},
    Tip{"gear", carries_spare_gear, "Your pack ({pack}) compares new gear with what you wear."},
    Tip{"rest", [](Now now) { return health_below(now, 65) && !foe_in_sight(now); },
        "{rest} rests until you are healed, and stops if anything comes."},
    Tip{"lock", lock_near, "Walk into a lock to open it. Its key is somewhere on this floor."},
    Tip{"stairs", knows_stairs, "{descend} walks to the stairs, and again goes down. There is no way back up."},
    Tip{"weave", [](Now now) { return now.view.time_left > 0 && now.view.time_left < 200 && !now.view.claim; },
        "This floor's weave is tightening. Soon you will stop healing and be hunted: head for the stairs."},
};

constexpr std::array all_lessons{
    Tip{"walk", [](Now now) { return now.commands < 4 && !now.actions.has(Action::explore); },
        "You are the @. Walk with the arrow keys; {north_west} {north_east} {south_west} {south_east} go diagonally."},
    Tip{"flames", [](Now now) { return !now.view.clouds.empty(); },
        "Fire and gas spread, and hurt monsters just as they hurt you. Keep clear, and wait ({wait}) for them to "
        "pass."},
    Tip{"grass", grass_matters,
        "Grass burns. Throw a fire pot ({hurl}) at a foe that stands in it, then get to water: fire spares nobody."},
    Tip{"look",
        [](Now now) {
          return foe_in_sight(now) && !now.actions.has_any({Action::look, Action::fight, Action::fire, Action::hurl});
        },
        "A foe! Nothing moves until you do. Press {look} to see both sides' odds, then {Esc}.", Span::once},
    Tip{"fire",
        [](Now now) { return foe_at_a_distance(now) && carries(now, ItemKind::missile) && !now.verbs.has(Verb::hurl); },
        "Strike before it reaches you: press {fire} to aim a missile, and {Enter} to throw it.", Span::once},
    Tip{"fight", foe_to_fight, "Walk into a foe to strike it, or press {fight} to close with the nearest and strike."},
    Tip{"lock", lock_near, "A lock needs its key. Pick the key up, then walk into the lock."},
    Tip{"descend", knows_stairs,
        "The stairs! {descend} walks there, and again goes down. That is all you need; {help} has the rest."},
    Tip{"equip", [](Now now) { return carries_spare_gear(now) && !now.verbs.has(Verb::equip); },
        "Items are how you grow. Open your pack ({pack}) to compare the new gear with yours, and put it on."},
    Tip{"use", [](Now now) { return has_found_a_potion(now) && !now.verbs.has(Verb::use); },
        "Press {use} to drink a potion. Most are strange at first: try one, and you know all of its kind."},
    Tip{"rest", [](Now now) { return health_below(now, 80) && !now.actions.has(Action::rest); },
        "You are hurt. Press {rest} to rest; it stops if anything comes."},
    Tip{"explore", [](Now now) { return !now.actions.has(Action::explore); },
        "Walk over things to take them, and into doors to open them. Or let {explore} do the walking: it stops for "
        "danger."},
    Tip{"commands", [](Now now) { return !now.actions.has(Action::commands); },
        "There are no keys to learn by heart: {commands} lists every command, and you can type to search. Try it.",
        Span::general},
    Tip{"onwards", [](Now) { return true; },
        "The sidebar names all that you see. Keep exploring with {explore} to find the stairs.", Span::general},
};

}  // namespace

std::span<const Tip> hints() { return all_hints; }
std::span<const Tip> lessons() { return all_lessons; }

}  // namespace underweave
