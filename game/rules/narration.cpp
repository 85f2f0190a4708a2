#include "game/rules/narration.hpp"

#include "game/content/wording.hpp"
#include "game/rules/perception.hpp"

namespace underweave {

void say(Game& game, std::string text, Tone tone) {
  game.events.push_back({.text = std::move(text), .tone = tone, .at = game.player().at});
}

void say_at(Game& game, Point p, std::string text, Tone tone) {
  if (in_view(game, p)) game.events.push_back({.text = std::move(text), .tone = tone, .at = p});
}

void say_that(Game& game, const Actor& actor, std::string_view does, Tone tone) {
  if (can_see(game, actor))
    game.events.push_back(
        {.text = clause(game, actor, does) + (tone == Tone::danger ? "!" : "."), .tone = tone, .at = actor.at});
}

std::string name_for(Game& game, const Actor& actor) {
  if (actor.is_player()) return "you";
  if (!can_see(game, actor)) return "something";
  const MonsterDef& def = game.def(actor);
  return actor.side == Side::player && !def.proper ? "your " + def.name : the(def);
}

std::string clause(Game& game, const Actor& actor, std::string_view does) {
  return capitalised(name_for(game, actor)) + " " + (actor.is_player() ? second_person(does) : std::string(does));
}

void record_deed(Game& game, std::string text) {
  game.world.deeds.push_back({game.world.turn, game.floor().depth, std::move(text)});
}

}  // namespace underweave
