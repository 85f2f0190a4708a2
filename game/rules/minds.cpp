#include "game/rules/minds.hpp"

#include <algorithm>

#include "game/rules/abilities.hpp"
#include "game/rules/casting.hpp"
#include "game/rules/melee.hpp"
#include "game/rules/movement.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/perception.hpp"
#include "game/rules/steering.hpp"
#include "game/rules/terrain.hpp"

namespace underweave {
namespace {

/// Turns for which a hunter goes on after losing sight of its prey; for the first few it still has the scent.
constexpr int hunting_memory = 14;
constexpr int fresh_scent = 10;
constexpr int hunting_sight = 12;
/// How far a monster looks for foes other than the player.
constexpr int brawling_sight = 7;
constexpr int sentinel_leash = 7;
constexpr int alarm_loudness = 4;

/// A monster in the middle of one action.
struct Mind {
  Game& game;
  Actor& self;
  Profile profile;

  int distance_to(Point p) const { return game.topology().distance(self.at, p); }
  bool can_walk() const { return !profile.traits.has_any({Trait::rooted, Trait::held}); }
  /// Returns the time taken, whether there is a step or not.
  int take(std::optional<Direction> step) const {
    return step && can_walk() ? advance(game, self, *step) : turn_length;
  }
  int head_for(Point goal) const { return can_walk() ? take(step_towards(game, self, profile, goal)) : turn_length; }
};

bool perceives(const Mind& mind, const Actor& other) {
  Game& game = mind.game;
  const int distance = mind.distance_to(other.at);
  int range = other.is_player() ? hunting_sight : brawling_sight;
  if (distance > range || !are_foes(game, mind.self, other) || !line_of_sight(game, mind.self.at, other.at))
    return false;
  if (other.is_player() && mind.self.mood <= Mood::wandering) range = noticed_within(game);
  const Flags<Trait> theirs = game.traits(other);
  if (mind.profile.has(Trait::blind) || theirs.has(Trait::invisible))
    range = std::min(range, mind.self.mood == Mood::hunting ? 2 : 1);
  if (mind.profile.has(Trait::mimic) && mind.self.exposed == 0) range = 1;
  // Allies leave sleepers and hidden things be, so as not to spoil an ambush.
  const bool spared = mind.self.side == Side::player && (other.mood == Mood::asleep || is_concealed(game, other));
  return distance <= range && !spared && !theirs.has(Trait::invulnerable);
}

bool is_brawler(const Actor& monster, Flags<Trait> traits) {
  return monster.side == Side::player || traits.has(Trait::berserk);
}

Actor* nearest_foe(const Mind& mind) {
  Actor* nearest = nullptr;
  const auto consider = [&](Actor& other) {
    if ((nearest == nullptr || mind.distance_to(other.at) < mind.distance_to(nearest->at)) && perceives(mind, other))
      nearest = &other;
  };
  if (is_brawler(mind.self, mind.profile.traits)) {
    mind.game.for_each_actor(consider);
    return nearest;
  }
  consider(mind.game.player());
  for (const int index : mind.game.derived.brawlers)
    if (Actor& other = mind.game.floor().monsters[index]; other.alive()) consider(other);
  return nearest;
}

void start_hunting(Actor& monster, Point prey) {
  if (monster.goal != prey) monster.route.clear();
  monster.mood = Mood::hunting;
  monster.memory = hunting_memory;
  monster.goal = prey;
}

bool notices(const Mind& mind, const Actor& foe) {
  if (mind.self.side == Side::player || mind.profile.has(Trait::mimic)) return true;
  const bool close = mind.distance_to(foe.at) * 2 <= noticed_within(mind.game);
  const int chance = mind.self.mood == Mood::asleep ? (close ? 25 : 8) : (close ? 80 : 40);
  return mind.game.rng().chance(chance);
}

/// Tries to strike the foe from where it stands.
std::optional<int> try_attack(const Mind& mind, const Actor& foe) {
  if (mind.game.def(mind.self).damage.high == 0 || mind.distance_to(foe.at) > striking_reach(mind.profile.traits))
    return std::nullopt;
  for (const Direction direction : mind.game.topology().moves()) {
    const std::vector<Actor*> targets = targets_of(mind.game, mind.self, direction);
    if (!std::ranges::contains(targets, &foe)) continue;
    const int time = attack(mind.game, mind.self, targets);
    if (mind.profile.has(Trait::hit_and_run) && mind.self.mood == Mood::hunting) {
      mind.self.mood = Mood::fleeing;
      mind.self.memory = 3;
    }
    return time;
  }
  return std::nullopt;
}

bool is_in_a_passage(const Game& game, Point p) {
  return std::ranges::count_if(game.topology().around(p), [&](Point next) { return game.terrain(next).walkable(); }) <=
         3;
}

/// A tunneller goes side by side straight for its goal, through any wall that gives.
std::optional<int> try_tunnelling(const Mind& mind, Point goal) {
  Game& game = mind.game;
  const Point next = std::ranges::min(game.topology().neighbours(mind.self.at), {},
                                      [&](Point p) { return game.topology().distance_squared(p, goal); });
  mind.self.route.clear();
  if (game.terrain(next).safe() && game.actor_at(next) == nullptr) {
    const auto direction = game.topology().direction(mind.self.at, next);
    return direction && step_target(game, mind.self, *direction) ? std::optional(mind.take(direction)) : std::nullopt;
  }
  if (game.terrain(next).walkable()) return std::nullopt;
  touch(game, next, Element::force);
  return game.terrain(next).walkable() ? std::optional(turn_length) : std::nullopt;
}

/// A wounded sentinel gives chase, so that it cannot be picked off from beyond its leash.
bool keeps_its_post(const Mind& mind) {
  return mind.profile.has(Trait::sentinel) && mind.self.health == mind.self.max_health;
}

int close_in(const Mind& mind, Point prey) {
  const Profile& profile = mind.profile;
  if (profile.has(Trait::shy) && can_see(mind.game, mind.self)) return turn_length;
  if (profile.has(Trait::tunnels) && mind.can_walk())
    if (const auto time = try_tunnelling(mind, prey)) return *time;
  if (profile.has(Trait::erratic) && mind.game.rng().chance(30)) {
    mind.self.route.clear();
    return mind.take(
        step_away(mind.game, mind.self, profile, mind.game.rng().pick(mind.game.topology().around(mind.self.at))));
  }
  return mind.head_for(prey);
}

int fight(const Mind& mind, Actor& foe) {
  Game& game = mind.game;
  Actor& self = mind.self;
  if (!mind.profile.has(Trait::silenced) && try_ability(game, self, foe)) return turn_length;
  const int distance = mind.distance_to(foe.at);
  if (mind.profile.has(Trait::skirmisher) && mind.can_walk() && distance <= 4) {
    // It gives ground only half of the time, so that it can be run down.
    if (distance <= 2 && game.rng().chance(50))
      if (const auto step = step_away(game, self, mind.profile, foe.at)) return mind.take(step);
    if (distance > 1) return turn_length;
  }
  if (const auto time = try_attack(mind, foe)) return *time;
  const bool waits_outside = mind.profile.has(Trait::flanker) && distance <= 3 && self.health == self.max_health &&
                             is_in_a_passage(game, foe.at) && !is_in_a_passage(game, self.at);
  if (waits_outside && game.rng().chance(85)) return turn_length;
  if (keeps_its_post(mind) && game.topology().distance(self.home, foe.at) > sentinel_leash)
    return self.at == self.home ? turn_length : mind.head_for(self.home);
  return close_in(mind, foe.at);
}

int flee(const Mind& mind, Actor* foe) {
  mind.self.route.clear();
  const Point threat = foe != nullptr ? foe->at : mind.game.player().at;
  if (const auto step = step_away(mind.game, mind.self, mind.profile, threat); step && mind.can_walk())
    return mind.take(step) * 4 / 3;  // It looks over its shoulder, so that a chase has an end.
  return foe != nullptr ? try_attack(mind, *foe).value_or(turn_length) : turn_length;
}

int follow_the_trail(const Mind& mind) {
  Actor& self = mind.self;
  const Actor& player = mind.game.player();
  const bool has_scent =
      self.memory > fresh_scent && !mind.profile.has(Trait::blind) && !mind.game.traits(player).has(Trait::invisible);
  if (--self.memory <= 0 || (!has_scent && self.at == self.goal)) self.mood = Mood::wandering;
  return close_in(mind, has_scent && !keeps_its_post(mind) ? player.at : self.goal);
}

int wander(const Mind& mind) {
  Game& game = mind.game;
  Actor& self = mind.self;
  if (self.side == Side::player)
    return mind.distance_to(game.player().at) > 2 ? mind.head_for(game.player().at) : turn_length;
  if (!mind.can_walk() || mind.profile.traits.has_any({Trait::mimic, Trait::shy})) return turn_length;
  if (mind.profile.has(Trait::wall_follower)) return mind.take(step_along_wall(game, self, mind.profile));
  if (mind.profile.traits.has_any({Trait::sentinel, Trait::lurks}))
    return self.at == self.home ? turn_length : mind.head_for(self.home);
  if (self.route.empty()) {
    // It lingers a while at each place, which also spares the search for a way to the next.
    const bool called = self.goal != self.at && self.memory > 0;
    if (!called && !game.rng().chance(25)) return turn_length;
    const Point goal = called ? self.goal : game.topology().point(game.rng().below(game.topology().size.area()));
    self.memory = 0;
    if (!game.terrain(goal).admits(mind.profile.traits) ||
        game.floor().is_sealed(goal) != game.floor().is_sealed(self.at))
      return turn_length;
    return mind.head_for(goal);
  }
  return mind.head_for(self.goal);
}

bool wants_to_flee(const Mind& mind) {
  const Actor& self = mind.self;
  return mind.profile.has(Trait::afraid) || (mind.profile.has(Trait::coward) && self.health * 3 <= self.max_health);
}

}  // namespace

void find_brawlers(Game& game) {
  const std::vector<Actor>& monsters = game.floor().monsters;
  game.derived.brawlers.clear();
  for (int i = 0; i < std::ssize(monsters); ++i)
    if (is_brawler(monsters[i], game.traits(monsters[i]))) game.derived.brawlers.push_back(i);
}

int monster_action(Game& game, Actor& monster) {
  // Most of a floor sleeps far from anything that could wake it.
  if (monster.side == Side::neutral ||
      (monster.mood == Mood::asleep && game.topology().distance(monster.at, game.player().at) > hunting_sight))
    return turn_length;
  const Mind mind{game, monster, game.profile(monster)};
  if (is_helpless(game, monster, mind.profile.traits)) return turn_length;
  if (monster.windup) {
    continue_windup(game, monster);
    return turn_length;
  }
  if (mind.profile.has(Trait::confused) && monster.mood != Mood::asleep && game.rng().chance(50)) {
    monster.route.clear();
    return mind.take(stagger(game, monster, mind.profile));
  }
  // A guardian that has been hurt is never shaken off, so there is no resting between bouts, nor any searching for it.
  const bool vengeful = mind.profile.has(Trait::guardian) && monster.health < monster.max_health;
  if ((vengeful || mind.profile.has(Trait::restless)) && monster.side == Side::monsters)
    start_hunting(monster, game.player().at);

  Actor* foe = nearest_foe(mind);
  if (monster.mood <= Mood::wandering && foe != nullptr && notices(mind, *foe)) {
    start_hunting(monster, foe->at);
    if (monster.side == Side::monsters) {
      trigger(game, monster, Trigger::notice, foe);
      if (!mind.profile.traits.has_any({Trait::lurks, Trait::mimic})) {
        make_noise(game, monster.at, alarm_loudness);
        return turn_length;
      }
    }
  }
  if (monster.mood == Mood::asleep || !monster.alive()) return turn_length;

  const bool engaged = foe != nullptr && monster.mood == Mood::hunting;
  const Hazard danger = danger_at(game, mind.profile, monster.at);
  if (mind.can_walk() && danger > (engaged ? Hazard::awkward : Hazard::none))
    if (const auto step = step_to_safety(game, monster, mind.profile)) {
      monster.route.clear();
      return mind.take(step);
    }

  if (foe != nullptr && wants_to_flee(mind)) {
    monster.mood = Mood::fleeing;
    monster.memory = 4;
  }
  if (monster.mood == Mood::fleeing) {
    if (--monster.memory <= 0) start_hunting(monster, monster.at);
    return flee(mind, foe);
  }
  if (monster.mood == Mood::hunting && foe != nullptr) {
    start_hunting(monster, foe->at);
    return fight(mind, *foe);
  }
  if (monster.mood == Mood::hunting && monster.side == Side::player) monster.mood = Mood::wandering;
  return monster.mood == Mood::hunting ? follow_the_trail(mind) : wander(mind);
}

void provoke(Game& game, Actor& monster, Actor* by) {
  if (monster.is_player() || monster.side == Side::neutral || monster.mood == Mood::fleeing) return;
  const bool was_hunting = monster.mood == Mood::hunting;
  if (monster.mood == Mood::asleep) monster.mood = Mood::wandering;
  if (by == nullptr || !are_foes(game, monster, *by)) return;
  start_hunting(monster, by->at);
  if (!was_hunting && monster.side == Side::monsters) trigger(game, monster, Trigger::notice, by);
}

void hear(Game& game, Actor& monster, Point source, int strength) {
  if (monster.mood == Mood::asleep && !game.rng().chance(20 + 15 * strength)) return;
  monster.mood = game.traits(monster).has(Trait::blind) ? Mood::hunting : Mood::wandering;
  monster.goal = source;
  monster.memory = fresh_scent;
  monster.route.clear();
}

}  // namespace underweave
