#include "game/bot/forecast.hpp"

#include <algorithm>

#include "game/content/resistance.hpp"

namespace underweave {
namespace {

constexpr int horizon = 24;
/// How many turns a creature is taken to spend in a cloud.
constexpr int turns_in_cloud = 2;

int mean_of(Range range) { return range.sum() * 50; }

int paced(int harm, const Profile& profile) {
  return harm * blow_rate(profile.traits) / 100 * (100 + std::clamp(profile.stats.speed, -75, 200)) / 100;
}

int blow_harm(const Odds& odds, const Profile& attacker) {
  return paced(mean_of(odds.damage) * odds.hit_percent / 100, attacker);
}

int elemental(int harm, const Profile& victim, Element element) {
  if (victim.has(Trait::invulnerable) || victim.immune.has(element)) return 0;
  return victim.weak.has(element) ? 2 * harm : harm;
}

}  // namespace

int ability_harm(const MonsterDef& monster) {
  int harm = 0;
  for (const Ability& ability : monster.abilities)
    for (const Effect& effect : ability.effects) {
      int once = 0;
      if (effect.does == EffectKind::damage || effect.does == EffectKind::drain) once = mean_of(effect.amount);
      if (effect.does == EffectKind::strike) once = mean_of(monster.damage) * effect.amount.low / 100;
      if (effect.does == EffectKind::summon || effect.does == EffectKind::status) once = 200;
      // A marked blow can be dodged, at the cost of a turn.
      if (ability.on == Trigger::use) harm += once / (std::max(1, ability.cooldown) * (ability.windup ? 3 : 1));
      if (ability.on == Trigger::hit || ability.on == Trigger::struck) harm += once * ability.chance / 150;
    }
  return harm;
}

Forecast::Forecast(const Outlook& outlook, const Foes& foes) : outlook_(&outlook) {
  const Content& content = outlook.content;
  you_ = {.actor = &outlook.you(), .health = outlook.you().health * 100};
  for (const Affliction& affliction : outlook.you().statuses)
    if (content[affliction.status].harmful) apply_status(content[affliction.status], affliction.turns, you_);
  you_.dealing = you_.taking = 100;  // The odds in the view already count these.
  for (const SeenActor* foe : foes) {
    const MonsterDef& def = content[foe->kind];
    const bool unwary = foe->mood <= Mood::wandering || foe->profile.has(Trait::helpless);
    const int first_blow = !unwary ? 1 : outlook.you().profile.has(Trait::backstabs) ? 3 : 2;
    const bool ranged = find_ability(def.abilities, Trigger::use) != nullptr;
    const int approach = (outlook.distance_to(foe->at) - 1) * 100 / (100 + std::max(-75, foe->profile.stats.speed));
    Fighter fighter{.actor = foe,
                    .health = foe->health * 100,
                    .harm = blow_harm(foe->threat, foe->profile) + ability_harm(def),
                    .wound = blow_harm(foe->attack, outlook.you().profile) / first_blow,
                    .idle = ranged ? 0 : approach};
    for (const Affliction& affliction : foe->statuses)
      apply_status(content[affliction.status], affliction.turns, fighter);
    fighter.taking = 100;
    foes_.push_back(fighter);
  }
  std::ranges::stable_sort(foes_, {},
                           [](const Fighter& foe) { return foe.idle * 4 + foe.health / std::max(1, foe.wound); });
  for (const SeenActor& ally : outlook.view.actors)
    if (ally.side == Side::player && outlook.distance_to(ally.at) <= 5) {
      allies_harm_ += mean_of(content[ally.kind].damage) / 2;
      allies_health_ += ally.health * 100;
    }
}

void Forecast::apply_status(const StatusDef& status, int turns, Fighter& fighter) {
  const Profile& profile = fighter.actor->profile;
  const bool is_you = &fighter == &you_;
  if (turns <= 0 || withstands(status, profile)) return;
  turns = turns_on(status, profile.traits, turns);
  const bool out_of_reach = !is_you && status.traits.has(Trait::held) && outlook_->distance_to(fighter.actor->at) > 1;
  if (status.traits.has(Trait::helpless) || out_of_reach || (!is_you && status.traits.has(Trait::afraid)))
    fighter.idle = std::max(fighter.idle, status.traits.has(Trait::fragile) && foes_.size() == 1 ? 2 : turns);
  int dealing = (100 + status.stats.might) * (100 + status.stats.accuracy) / 100 * (100 + status.stats.speed) / 100;
  int taking = 100 - status.stats.armour - status.stats.dodge;
  if (status.traits.has(Trait::helpless)) taking *= status.traits.has(Trait::fragile) ? 1 : 2;
  if (status.traits.has(Trait::invulnerable)) taking = 0;
  if (status.traits.has(Trait::confused) || (status.traits.has(Trait::berserk) && foes_.size() > 1)) dealing /= 2;
  if (status.traits.has(Trait::invisible)) taking = taking * 2 / 3;
  if (is_you && status.stats.speed != 0) {
    taking = taking * 100 / (100 + status.stats.speed);
    dealing = 100;
  }
  for (const Ability& ability : status.abilities)
    for (const Effect& effect : ability.effects) {
      if (ability.on == Trigger::death && effect.does == EffectKind::heal)
        fighter.health += fighter.actor->max_health * effect.amount.low;
      if (ability.on != Trigger::turn) continue;
      if (effect.does == EffectKind::damage && ability.radius > 0) allies_harm_ += mean_of(effect.amount);
      if (effect.does == EffectKind::damage && ability.radius == 0)
        fighter.bleed += elemental(mean_of(effect.amount), profile, effect.element);
      if (effect.does == EffectKind::heal) fighter.bleed -= fighter.actor->max_health * effect.amount.low;
    }
  fighter.dealing = fighter.dealing * dealing / 100;
  fighter.taking = fighter.taking * taking / 100;
  fighter.turns = std::max(fighter.turns, turns);
}

void Forecast::apply_effect(const Effect& effect, int level, Fighter& fighter, int times) {
  const Content& content = outlook_->content;
  const SeenActor& actor = *fighter.actor;
  const bool is_you = &fighter == &you_;
  if (withstands(content, effect, actor.profile)) return;
  const Range amount = effect.amount_at(level);
  const int before = fighter.health;
  switch (effect.does) {
    case EffectKind::drain: you_.health += std::min(mean_of(amount), fighter.health); [[fallthrough]];
    case EffectKind::damage: fighter.health -= elemental(mean_of(amount), actor.profile, effect.element) * times; break;
    case EffectKind::strike:
      fighter.health -= fighter.wound * amount.low / 100 * (100 + you_.actor->profile.stats.throwing) / 100;
      break;
    case EffectKind::grow: fighter.health += mean_of(amount); break;
    case EffectKind::heal:
      fighter.health = std::min(actor.max_health * 100, fighter.health + actor.max_health * amount.low * times);
      break;
    case EffectKind::cure: fighter.bleed = std::min(0, fighter.bleed); break;
    case EffectKind::status:
      if (!std::ranges::contains(actor.statuses, effect.status, &Affliction::status))
        apply_status(content[effect.status], amount.low * times, fighter);
      break;
    case EffectKind::push:
      if (!is_you && !actor.profile.has(Trait::heavy)) fighter.idle += amount.low - 1;
      break;
    case EffectKind::teleport: escaped_ = escaped_ || is_you; [[fallthrough]];
    case EffectKind::transform:
      if (!is_you) fighter.harm /= 2;
      break;
    case EffectKind::tame:
    case EffectKind::mirror:
      if (is_you || (effect.does == EffectKind::tame && actor.health > amount.low)) break;
      allies_harm_ += fighter.harm;
      allies_health_ += fighter.health / 3;
      if (effect.does == EffectKind::tame) fighter.health = 0;
      break;
    case EffectKind::terrain:
      if (!content[effect.terrain].is(TerrainFlag::chasm) || actor.profile.has(Trait::flies) ||
          outlook_->view.depth % floors_per_act == 0)
        break;
      escaped_ = escaped_ || is_you;
      if (!is_you && !actor.profile.has(Trait::guardian)) fighter.health = 0;
      break;
    case EffectKind::cloud:
      if (const Ability* stand =
              effect.terrain ? find_ability(content[effect.terrain].abilities, Trigger::stand) : nullptr)
        for (const Effect& breath : stand->effects) apply_effect(breath, 0, fighter, turns_in_cloud);
      break;
    default: break;
  }
  if (is_you) self_harm_ += std::max(0, before - fighter.health);
}

void Forecast::apply(const Ability& ability, int level, const std::vector<Point>& area) {
  const auto covers = [&](const Fighter& fighter) { return std::ranges::contains(area, fighter.actor->at); };
  for (const Effect& effect : ability.effects) {
    if (effect.does == EffectKind::summon) {
      const MonsterDef& servant = outlook_->content[effect.monster];
      const int strength = effect.amount_at(level).low * (100 + you_.actor->profile.stats.command);
      allies_harm_ += (mean_of(servant.damage) + ability_harm(servant)) * strength / 160;
      allies_health_ += servant.health * strength;
    }
    // A cloud does not ask whose side anyone is on.
    const bool spares_you =
        (ability.affects == Affects::others || ability.affects == Affects::foes) && effect.does != EffectKind::cloud;
    const bool through_water = effect.element == Element::shock &&
                               ground_of(outlook_->content, outlook_->view).is(you_.actor->at, TerrainFlag::wet);
    if (effect.on_self || through_water || (covers(you_) && !spares_you)) apply_effect(effect, level, you_, 1);
    for (Fighter& foe : foes_)
      if (!effect.on_self && ability.affects != Affects::friends && covers(foe)) {
        const bool bounces = ability.aim == Aim::bolt && foe.actor->profile.has(Trait::reflects);
        apply_effect(effect, level, bounces ? you_ : foe, 1);
      }
  }
}

void Forecast::apply_missile(Range damage, const SeenActor& target) {
  const int percent = (100 + you_.actor->profile.stats.throwing) * (100 - target.profile.stats.armour) / 100;
  for (Fighter& foe : foes_)
    if (foe.actor == &target && target.attack.blows > 0)
      foe.health -= mean_of(damage) * percent / 100 * target.attack.hit_percent / 100;
}

Forecast::Toll Forecast::play_out() const {
  if (escaped_) return {you_.actor->max_health * 15};
  std::vector<Fighter> foes = foes_;
  int shield = allies_health_;
  int lost = 0;
  Toll toll;
  for (int turn = 0; turn < horizon; ++turn) {
    const bool boosted = turn < you_.turns;
    const auto target = std::ranges::find_if(foes, [](const Fighter& foe) { return foe.health > 0 && foe.wound > 0; });
    if (target != foes.end()) {
      const bool in_reach = turn >= you_.idle && turn >= outlook_->distance_to(target->actor->at) / 2;
      const int wound =
          (in_reach ? target->wound * (boosted ? you_.dealing : 100) / 100 : 0) + (shield > 0 ? allies_harm_ : 0);
      target->health -= wound * (turn < target->turns ? target->taking : 100) / 100;
    }
    int harm = 0;
    for (Fighter& foe : foes) {
      if (turn < foe.turns) foe.health -= foe.bleed;
      if (foe.health > 0 && turn >= foe.idle && (foe.wound > 0 || target != foes.end()))
        harm += foe.harm * (turn < foe.turns ? foe.dealing : 100) / 100;
    }
    if (shield > 0) shield -= harm /= 2;
    lost += boosted ? harm * you_.taking / 100 + you_.bleed : harm;
    toll.worst = std::max(toll.worst, lost);
    if (target == foes.end() && !boosted) break;
  }
  for (const Fighter& foe : foes) toll.unfinished += std::max(0, foe.health);
  return toll;
}

int Forecast::peril() const {
  const Toll toll = play_out();
  const int margin = you_.health - toll.worst - you_.actor->max_health * 25;
  return toll.worst + self_harm_ + toll.unfinished / 4 + 3 * std::max(0, -margin);
}

int Forecast::toll_percent() const { return play_out().worst * 100 / std::max(1, you_.health); }

}  // namespace underweave
