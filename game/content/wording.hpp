#pragma once

#include <string>
#include <string_view>

#include "game/content/definitions.hpp"

namespace underweave {

std::string capitalised(std::string text);
/// "an eel", "a rat".
std::string with_article(std::string_view noun);
/// "the eel", or a proper name as it is.
std::string the(const MonsterDef& monster);
/// "an eel", or a proper name as it is.
std::string one(const MonsterDef& monster);
/// "darts", "potions of life".
std::string plural_of(std::string_view noun);
/// A phrase that starts with a verb in the third person, as said of "you": "lashes out" gives "lash out".
std::string second_person(std::string_view phrase);
/// "1 turn", "2-5 turns".
std::string counted(std::int64_t count, std::string_view noun);
std::string counted(Range count, std::string_view noun);
/// "2-5", or "3".
std::string range_text(Range range);

}  // namespace underweave
