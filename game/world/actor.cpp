#include "game/world/actor.hpp"

namespace underweave {

Item make_item(const Content& content, ItemId kind, int level, int count) {
  return {.kind = kind, .count = count, .level = level, .charges = content[kind].charges_at(level)};
}

Actor make_actor(const Content& content, MonsterId kind, Point at, Mood mood) {
  const int health = content[kind].health;
  return {.kind = kind, .at = at, .health = health, .max_health = health, .mood = mood, .home = at, .goal = at};
}

Actor make_prisoner(const Content& content, MonsterId kind, Point at) {
  Actor prisoner = make_actor(content, kind, at);
  prisoner.side = Side::neutral;
  prisoner.statuses.push_back({content.tuning.captivity, Affliction::lasting});
  return prisoner;
}

[[gnu::flatten]] Profile profile_of(const Content& content, const Actor& actor) {
  Profile profile;
  for_each_power(content, actor, [&](const Powers& powers, int level) { powers.add_to(profile, level); });
  return profile;
}

}  // namespace underweave
