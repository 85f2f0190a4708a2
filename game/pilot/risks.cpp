#include "game/pilot/risks.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace underweave {

int worst_blows(const PlayerView& view) {
  int total = 0;
  for (const SeenActor& actor : view.actors)
    if (actor.side == Side::monsters &&
        view.topology.distance(actor.at, view.you.at) <= striking_reach(actor.profile.traits) + 1)
      total += actor.threat.damage.high * (actor.profile.stats.speed > 0 ? 2 : 1);
  return total;
}

bool would_lose_to(const PlayerView& view, const SeenActor& foe) {
  if (foe.threat.blows == 0 || foe.profile.has(Trait::helpless)) return false;
  const auto turns = [](const Odds& odds, const Profile& striker) {
    const int pace = (100 + std::max(-75, striker.stats.speed)) * blow_rate(striker.traits) / 100;
    return std::int64_t{odds.blows} * 1'000'000 / (odds.hit_percent * pace);
  };
  return turns(foe.attack, view.you.profile) > turns(foe.threat, foe.profile) * 5 / 4;
}

bool would_burst_on_you(const Content& content, const PlayerView& view, const SeenActor& foe) {
  const Profile& you = view.you.profile;
  const Ability* burst = find_ability(content[foe.kind].abilities, Trigger::death);
  if (burst == nullptr || foe.attack.damage.high * blows_per_attack(you.traits) < foe.health) return false;
  const auto sets_off = [&](const Effect& effect) {
    const Cloud* const gas = cloud_at(view, foe.at);
    if (gas == nullptr || effect.element == Element::plain || you.immune.has(effect.element)) return false;
    const Cloud* const yours = cloud_at(view, view.you.at);
    const Ability* const reaction = find_ability(content[gas->kind].abilities, trigger_of(effect.element));
    return yours != nullptr && yours->kind == gas->kind && reaction != nullptr &&
           std::ranges::contains(reaction->effects, EffectKind::damage, &Effect::does);
  };
  if (std::ranges::any_of(burst->effects, sets_off)) return true;
  if (burst->radius < std::min(striking_reach(you.traits), view.topology.distance(foe.at, view.you.at))) return false;
  return std::ranges::any_of(burst->effects, [&](const Effect& effect) {
    return effect.does == EffectKind::damage
               ? !you.immune.has(effect.element)
               : effect.does == EffectKind::cloud && content[effect.terrain].hazard_to(you) >= Hazard::harmful;
  });
}

std::string harm_at(const Content& content, const PlayerView& view, Point p) {
  const TerrainDef* worst = worst_at(content, view, p);
  if (worst != nullptr && (worst->hazard_to(view.you.profile) != Hazard::none || worst->hazard == Hazard::deadly))
    return worst->name;
  return is_marked_for_a_blow(view, p) ? coming_blow : "";
}

std::optional<Point> carried_to(const Content& content, const PlayerView& view, Point p) {
  if (view.flow.empty() || view.flow[p] == 0 || view.you.profile.traits.has_any(unswept_traits)) return std::nullopt;
  const Ground ground = ground_of(content, view);
  auto below = step_across(ground, p, static_cast<Direction>(std::countr_zero(view.flow[p])));
  return below && ground.is(p, TerrainFlag::current) && ground.is(*below, TerrainFlag::current) ? below : std::nullopt;
}

}  // namespace underweave
