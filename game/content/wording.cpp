#include "game/content/wording.hpp"

#include <fmt/format.h>

namespace underweave {
namespace {

bool is_vowel(char letter) { return std::string_view("aeiouAEIOU").contains(letter); }

bool ends_in_a_hiss(std::string_view word) {
  return word.ends_with("ss") || word.ends_with("sh") || word.ends_with("ch") || word.ends_with('x');
}

}  // namespace

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::string with_article(std::string_view noun) {
  return fmt::format("{} {}", !noun.empty() && is_vowel(noun[0]) ? "an" : "a", noun);
}

std::string the(const MonsterDef& monster) { return monster.proper ? monster.name : "the " + monster.name; }

std::string one(const MonsterDef& monster) { return monster.proper ? monster.name : with_article(monster.name); }

std::string plural_of(std::string_view noun) {
  const std::string_view head = noun.substr(0, noun.find(" of "));
  if (head.ends_with('s') && !head.ends_with("ss")) return std::string(noun);
  return fmt::format("{}{}{}", head, ends_in_a_hiss(head) ? "es" : "s", noun.substr(head.size()));
}

std::string second_person(std::string_view phrase) {
  std::string verb(phrase.substr(0, phrase.find_first_of(" ,")));
  const std::string_view rest = phrase.substr(verb.size());
  if (verb == "is") {
    verb = "are";
  } else if (verb == "has") {
    verb = "have";
  } else if (verb.size() > 4 && verb.ends_with("ies")) {
    verb.replace(verb.size() - 3, 3, "y");
  } else if (verb.ends_with("oes") || (verb.ends_with("es") && ends_in_a_hiss(verb.substr(0, verb.size() - 2)))) {
    verb.resize(verb.size() - 2);
  } else if (verb.ends_with('s')) {
    verb.pop_back();
  }
  return verb.append(rest);
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}", count, count == 1 ? std::string(noun) : plural_of(noun));
}

std::string counted(Range count, std::string_view noun) {
  return count.low == count.high ? counted(count.high, noun)
                                 : fmt::format("{}-{}", count.low, counted(count.high, noun));
}

std::string range_text(Range range) {
  return range.low == range.high ? std::to_string(range.low) : fmt::format("{}-{}", range.low, range.high);
}

}  // namespace underweave
