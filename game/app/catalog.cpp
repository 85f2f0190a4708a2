#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "game/app/commands.hpp"
#include "game/content/wording.hpp"
#include "game/floors/build.hpp"
#include "game/floors/report.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/export/json.hpp"

namespace underweave {
namespace {

std::vector<std::string> words_of(std::string_view text) {
  std::string plain = mapgen::lowercase(text);
  std::ranges::replace_if(plain, [](char letter) { return letter == '(' || letter == ')' || letter == ','; }, ' ');
  std::vector<std::string> words;
  for (const std::string_view word : mapgen::split_text(plain, ' '))
    if (!word.empty()) words.emplace_back(word);
  return words;
}

/// By whole words, in any order and in either number: "rat" finds rats, but no pirate.
bool has_words(std::string_view text, const std::vector<std::string>& wanted) {
  const std::vector<std::string> words = words_of(text);
  return std::ranges::all_of(wanted, [&](const std::string& one) {
    return std::ranges::any_of(words, [&](const std::string& word) {
      return word == one || word == plural_of(one) || plural_of(word) == one;
    });
  });
}

/// A mistyped name is told at once, not after a search that finds nothing.
void check_wanted(const Content& content, const std::string& typed) {
  std::vector<std::string> names;
  const auto add_names = [&](const auto& table) {
    for (const Entry& entry : table) names.push_back(mapgen::lowercase(entry.name));
  };
  add_names(content.monsters);
  add_names(content.items);
  add_names(content.runes);
  add_names(content.vaults);
  std::vector<std::string> wanted = words_of(typed);
  std::erase_if(wanted, [](const std::string& word) { return word.starts_with('+'); });
  if (!has_words(fmt::format("{} captive coins choice", fmt::join(names, " ")), wanted))
    throw mapgen::BadInput(fmt::format("no monster, item or vault is called '{}'; {}", mapgen::printable(typed),
                                       mapgen::suggestion(mapgen::lowercase(typed), names)));
}

std::string json_list(std::vector<std::string> texts) {
  for (std::string& text : texts) text = mapgen::json_string(text);
  return fmt::format("[{}]", fmt::join(texts, ","));
}

std::string catalog_floor(const Content& content, const mapgen::Seed& seed, int depth,
                          const std::vector<std::string>& wanted, bool json) {
  const Floor floor = build_floor(content, seed, depth);
  if (wanted.empty() && !json) return holdings_text(content, seed, floor);
  Holdings holdings = holdings_of(content, floor);
  std::vector<std::string> found;
  for (std::vector<std::string>* list : {&holdings.vaults, &holdings.items, &holdings.monsters}) {
    std::erase_if(*list, [&](const std::string& one) { return !has_words(one, wanted); });
    found.insert(found.end(), list->begin(), list->end());
  }
  if (found.empty() && !wanted.empty()) return "";
  const std::string code = floor_code(content, seed, depth);
  if (!json)
    return fmt::format("Seed {}, depth {} (floor {}): {}\n", mapgen::printable(seed.text), depth, code,
                       fmt::join(found, ", "));
  return fmt::format(
      R"({{"seed":{},"depth":{},"code":"{}","kind":"{}","name":{},"vaults":{},"items":{},"monsters":{}}})"
      "\n",
      mapgen::json_string(seed.text), depth, code, name_of(content[floor.def].kind),
      mapgen::json_string(content[floor.def].name), json_list(holdings.vaults), json_list(holdings.items),
      json_list(holdings.monsters));
}

int run_catalog(const Request& request, const std::string& typed) {
  const SharedContent content = request.content();
  check_wanted(*content, typed);
  const std::vector<std::string> wanted = words_of(typed);
  bool found = false;
  request.for_each_seed(
      [&](const mapgen::Seed& seed) {
        std::string text =
            wanted.empty() && !request.json ? fmt::format("Seed {}\n", mapgen::printable(seed.text)) : "";
        for (int depth = 1; depth <= (request.depth == 0 ? last_depth : request.depth); ++depth)
          text += catalog_floor(*content, seed, depth, wanted, request.json);
        return text;
      },
      [&](const std::string& text) {
        found = found || !text.empty();
        mapgen::write_output(text);
      });
  if (!found) tell_user("none of those floors holds it");
  return 0;
}

}  // namespace

mapgen::Subcommand catalog_command(Request& request) {
  const auto wanted = std::make_shared<std::string>();
  return {
      .name = "catalog",
      .summary = "List what the floors of some seeds hold, or search them",
      .options = {mapgen::seeds_option(request.seeds, "The seeds to go through"),
                  mapgen::seed_option(request.seed, "Or one seed, which may be a phrase"),
                  mapgen::text_option("find", *wanted, "WORDS", "Only the monsters, items and vaults so named"),
                  request.depth_option("Go no deeper than this"), request.json_option("Write a line a floor, as JSON"),
                  mapgen::jobs_option(request.jobs), request.data_option()},
      .examples = {"underweave catalog --seed 7", "underweave catalog --seeds 1..500 --depth 3 --find staff"},
      .run = [&request, wanted] { return run_catalog(request, *wanted); }};
}

}  // namespace underweave
