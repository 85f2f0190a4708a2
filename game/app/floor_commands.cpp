#include <fmt/format.h>

#include <memory>

#include "game/app/commands.hpp"
#include "game/app/sitting.hpp"
#include "game/content/validate.hpp"
#include "game/floors/build.hpp"
#include "game/floors/report.hpp"

namespace underweave {
namespace {

struct FloorRequest {
  std::string code;
  bool print = false;
};

FloorAddress requested_floor(const Request& request, const std::string& code, const Content& content) {
  if (code.empty() && !request.seed) throw mapgen::BadInput("give a floor's code, or --seed S and --depth D");
  if (code.empty()) return {*request.seed, std::max(request.depth, 1)};
  if (request.seed || request.depth != 0)
    throw mapgen::BadInput("a code already holds the seed and the depth; give one or the other");
  return parse_floor_code(content, code);
}

int run_floor(const Request& request, const FloorRequest& own) {
  if (own.print && request.json) throw mapgen::BadInput("give either --print or --json");
  const SharedContent content = request.content();
  const FloorAddress address = requested_floor(request, own.code, *content);
  if (own.print || request.json) {
    const Floor floor = build_floor(*content, address.seed, address.depth);
    mapgen::write_output(own.print ? floor_text(*content, address.seed, floor)
                                   : floor_json(*content, address.seed, floor) + "\n");
    return 0;
  }
  return sit_down([&](Sitting& sitting) {
    sitting.mods = content;
    sitting.difficulty = request.difficulty;
    sitting.play_new({.seed = address.seed, .scope = Scope::single_floor, .depth = address.depth}, Mode::floor);
  });
}

int check_data(const Request& request) {
  const SharedContent content = request.content();
  if (request.data.empty()) validate(*content);
  check_floors(*content);
  std::vector<std::string> counts;
  for_each_field(*content, [&](std::string_view name, const auto& member) {
    if constexpr (requires { member.size(); })
      counts.push_back(request.json ? fmt::format(R"("{}":{})", name, member.size())
                                    : fmt::format("{} {}", member.size(), name));
  });
  mapgen::write_output(request.json ? fmt::format("{{{}}}\n", fmt::join(counts, ","))
                                    : fmt::format("The content is in order: {}.\n", fmt::join(counts, ", ")));
  return 0;
}

}  // namespace

mapgen::Subcommand floor_command(Request& request) {
  const auto own = std::make_shared<FloorRequest>();
  return {.name = "floor",
          .summary = "Play or print one floor, by its code or by seed and depth",
          .description =
              "The floor is just as it was built, whatever happened on the way to it. Played alone, it "
              "comes with a kit for its depth and is unscored.",
          .arguments = {{"CODE", "As shown at the foot of the game's screen", &own->code, false, true}},
          .options = {mapgen::seed_option(request.seed, "In place of a code: a number or a phrase"),
                      request.depth_option("With --seed; 1 if not given"),
                      mapgen::flag_option("print", own->print, "Write it as text"),
                      request.json_option("Write it as JSON"), request.difficulty_option(), request.data_option()},
          .examples = {"underweave floor --seed 7 --depth 3", "underweave floor --seed 7 --depth 3 --print"},
          .run = [&request, own] { return run_floor(request, *own); }};
}

mapgen::Subcommand check_data_command(Request& request) {
  return {.name = "check-data",
          .summary = "Check the game's content, or a folder of your own",
          .arguments = {{"DIR", "TOML files to lay over the game's", &request.data, false}},
          .options = {request.json_option("Write the counts as JSON")},
          .run = [&] { return check_data(request); }};
}

}  // namespace underweave
