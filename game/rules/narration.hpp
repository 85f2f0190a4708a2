#pragma once

#include <string>
#include <string_view>

#include "game/rules/game.hpp"

namespace underweave {

/// Adds a sentence to the log.
void say(Game& game, std::string text, Tone tone = Tone::plain);
/// The same, if the player sees that cell.
void say_at(Game& game, Point p, std::string text, Tone tone = Tone::plain);
/// "The eel dives." or "You dive.", from "dives", if the player sees the creature.
void say_that(Game& game, const Actor& actor, std::string_view does, Tone tone = Tone::plain);

/// "you", "the eel", "your eel", or "something" if it is not seen.
std::string name_for(Game& game, const Actor& actor);
/// The creature's name and then `does` in the right person, capitalised and without a full stop.
std::string clause(Game& game, const Actor& actor, std::string_view does);

/// Notes something for the run's story.
void record_deed(Game& game, std::string text);

}  // namespace underweave
