#pragma once

#include "game/rules/game.hpp"

namespace underweave {

/// Whether the player sees a cell, or a creature, now.
bool in_view(Game& game, Point p);
bool can_see(Game& game, const Actor& actor);

/// Whether nothing opaque lies between two cells, however dark it is.
bool line_of_sight(Game& game, Point from, Point to);

/// The player's view of every cell, as in PlayerView.
const Layer<std::uint8_t>& player_sight(Game& game);

/// Whether anything but the player's lantern lights a cell.
bool is_lit(Game& game, Point p);

/// Invisible, lurking in cover or passing for something else.
bool is_concealed(const Game& game, const Actor& actor);

/// The distance within which monsters can notice the player.
int noticed_within(Game& game);

/// A sound that carries `loudness` steps, round corners: sleepers may wake, and idlers come to look.
void make_noise(Game& game, Point at, int loudness);

/// Brings the player's memory up to date with what is in view.
void remember(Game& game);

/// Puts a cell on the player's map, with what lies there.
void learn(Game& game, Point p);

/// Looks for secret doors and hidden traps in view within `radius`.
void search(Game& game, int radius);

}  // namespace underweave
