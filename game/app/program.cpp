#include "game/app/program.hpp"

#include "game/app/commands.hpp"
#include "game/app/main_menu.hpp"

namespace underweave {
namespace {

int start_playing(const Request& request) {
  // The title opens sooner without the content, but a mistake in a mod is told at once.
  const SharedContent content = request.seed || !request.data.empty() ? request.content() : nullptr;
  return sit_down([&](Sitting& sitting) {
    sitting.mods = content;
    sitting.difficulty = request.difficulty;
    request.seed ? sitting.play_new({*request.seed}, Mode::run) : run_main_menu(sitting);
  });
}

}  // namespace

int run_underweave(int argc, const char* const* argv) {
  Request request;
  mapgen::Subcommand program{
      .name = "underweave",
      .summary = "A roguelike in which the way that a floor was built is its rule of play",
      .description =
          "With no command it opens the title menu. In the game, ? shows the keys.\n\n"
          "Every turn is saved and recorded, under $XDG_DATA_HOME/underweave. Settings are in "
          "$XDG_CONFIG_HOME/underweave/config.toml.",
      .options = {mapgen::seed_option(request.seed, "Start a new run at once, from this number or phrase"),
                  request.difficulty_option(), request.data_option()},
      .examples = {"underweave", "underweave --seed 7", "underweave continue", "underweave bot --watch"},
      .subcommands = playing_commands(request),
      .run = [&] { return start_playing(request); }};
  for (const auto command :
       {floor_command, runs_command, replay_command, report_command, catalog_command, bot_command, check_data_command})
    program.subcommands.push_back(command(request));
  return mapgen::run_program(std::move(program), std::string(release_version()), argc, argv);
}

}  // namespace underweave
