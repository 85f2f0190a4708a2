#pragma once

#include <stdexcept>
#include <string>

#include "game/bot/claim/claim_bot.hpp"
#include "game/floors/claim/host_floor.hpp"
#include "game/rules/claim/contest.hpp"
#include "game/rules/inventory.hpp"
#include "game/rules/movement.hpp"
#include "game/rules/observe.hpp"
#include "game/rules/perception.hpp"
#include "game/rules/schedule.hpp"
#include "game/rules/start.hpp"
#include "mapgen/core/text.hpp"

namespace underweave {

/// The Host's floor of one act, with its insides open to a test.
class HostScene {
 public:
  explicit HostScene(int act, int seed = 1, const Content& content = shipped_content()) : game{content} {
    std::vector<FloorId> halls = content.ids<FloorId>();
    std::erase_if(halls, [&](FloorId floor) { return !content[floor].claim; });
    const std::vector<ItemId> items = content.ids<ItemId>();
    const auto any_item = [&](Rng& rng) { return make_item(content, rng.pick(items)); };
    start_run(game, {.seed = seed, .scope = Scope::single_floor},
              build_host_floor(content, halls.at(act - 1), act * floors_per_act - 2, Rng(seed), any_item));
    observe(game, view);
  }

  claiming::Contest contest() { return claiming::Contest(game); }
  Claim& claim() { return *game.floor().claim; }
  const ClaimView& seen() const { return *view.claim; }

  HostScene& send(const Command& command) {
    if (const Refusal refusal = perform(game, command)) throw std::logic_error("refused: " + *refusal);
    for (const Event& event : game.events) log += event.text + "\n";
    observe(game, view);
    return *this;
  }
  HostScene& wait(int turns = 1) {
    for (int i = 0; i < turns; ++i) send({});
    return *this;
  }
  HostScene& use(std::string_view item, Point target = {}) {
    const int slot = stow(game, make_item(game.content, game.content.find<ItemId>(item))).slot;
    return send(Command::with(Verb::use, slot, target));
  }
  /// One command by the bot. False once the Claim is over.
  bool step(ClaimStyle style) {
    const auto command = claim_command(game.content, view, style);
    if (command) send(*command);
    return command.has_value();
  }
  /// To the first turn of a round.
  HostScene& skip_to_round(int round) {
    while (claim().round < round) step(ClaimStyle::nearest);
    return *this;
  }

  /// Replaces round one's 9x5 board, and stands the seats, in order, on those of its plots.
  HostScene& arrange(std::string_view picture, const std::vector<Point>& places) {
    int y = 0;
    for (const std::string_view line : mapgen::split_text(mapgen::trimmed(picture), '\n')) {
      for (int x = 0; x < 9; ++x) claim().plots[cell({x, y})] = mapgen::trimmed(line)[x];
      ++y;
    }
    for (int seat = 0; seat < std::ssize(places); ++seat) move_actor(game, *contest().body(seat), cell(places[seat]));
    remember(game);
    observe(game, view);
    return *this;
  }
  static Point cell(Point plot) { return plot + Point{2, 2}; }

  Game game;
  PlayerView view;
  std::string log;
};

}  // namespace underweave
