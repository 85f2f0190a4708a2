#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game/ui/play/play.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scene.hpp"
#include "tests/support/scripted_console.hpp"

namespace underweave {

/// A scene, played through the interface.
struct Sitting : Session {
  explicit Sitting(std::string_view picture, SceneOptions options = {}) : scene(picture, std::move(options)) {}

  const Content& content() const override { return scene.game.content; }
  const PlayerView& view() const override { return seen; }
  std::string warning() const override { return trouble; }
  Refusal send(const Command& command) override {
    Refusal refusal = perform(scene.game, command);
    if (!refusal) sent.push_back(command);
    seen = scene.view();
    return refusal;
  }

  std::string run(ScriptedConsole& console) {
    seen = scene.view();
    seen.omens.append_range(omens);
    Ui ui(console, settings);
    play(ui, *this, play_options);
    UNSCOPED_INFO(console.text());
    return console.text();
  }
  /// The screen after those keys.
  std::string press(std::string_view keys) {
    ScriptedConsole console(keys);
    return run(console);
  }
  Point place() const { return seen.you.at - scene.cell({}); }

  Scene scene;
  PlayerView seen;
  Settings settings{.hints = false};
  PlayOptions play_options;
  std::string trouble;
  std::vector<Command> sent;
  /// Added to the first view.
  std::vector<Omen> omens;
};

inline constexpr std::string_view open_hall = ".......\n.......\n...@...\n.......\n.......";

}  // namespace underweave
