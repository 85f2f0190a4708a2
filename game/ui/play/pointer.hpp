#pragma once

#include <functional>
#include <optional>

#include "game/protocol/reach.hpp"
#include "game/ui/play/game_screen.hpp"

// Modes in which the player moves a cursor over the map. The game's screen must be open beneath them.

namespace underweave {

/// The direction that a key means from a cell. On hexes, north and south zigzag so as to hold the column.
Direction direction_on(const Topology& topology, Point from, Direction pressed);

/// Where a key takes a cursor: one cell for a step, five for a run, and nowhere for any other action.
Point moved_by(const Topology& topology, Point from, Action action);

/// Describes whatever the cursor is on, starting at `start` or the nearest thing of interest. With `can_travel`, Enter
/// returns the cell.
std::optional<Point> look_around(Ui& ui, GameScreen& screen, const Content& content, const PlayerView& view,
                                 std::optional<Point> start = {}, bool can_travel = false);

struct Aiming {
  /// "Throw a dart".
  std::string title;
  std::function<Landing(Point)> preview;
  /// What it would do to a creature that it reaches.
  std::function<Text(const SeenActor&)> prospect;
  /// The id of the creature to start on, if it is in sight.
  std::optional<int> quarry;
};

/// Shows path and blast as the cursor moves, and returns the target.
std::optional<Point> take_aim(Ui& ui, GameScreen& screen, const Content& content, const PlayerView& view,
                              const Aiming& aiming);

/// Any of the floor's directions, with only the arrow keys and Enter.
std::optional<Direction> choose_direction(Ui& ui, GameScreen& screen, const Content& content, const PlayerView& view);

/// A card of text beside the map's cursor.
void draw_card(Ui& ui, Rect map_area, const Text& card);

}  // namespace underweave
