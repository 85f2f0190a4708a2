#include "game/ui/preferences/actions.hpp"

#include <array>
#include <string>

namespace underweave {

std::string direction_name(Direction direction) {
  std::string name(name_of(step_action(direction)));
  std::ranges::replace(name, '_', '-');
  return name;
}

ActionWords words_for(Action action) {
  if (const auto direction = direction_of(action)) {
    if (is_run(action)) return {"Run " + direction_name(*direction), "Keep going until there is something to decide."};
    return {"Step " + direction_name(*direction), "Walk, strike what is in the way, or open it.",
            action == Action::east ? "Moving" : ""};
  }
  static constexpr std::array<std::array<std::string_view, 3>, action_count - 16> words{{
      {"Explore", "Walk to the nearest unseen ground, gathering items on the way.", "Acting"},
      {"Fight the nearest", "Strike the nearest foe, or take one step towards it."},
      {"Step in any direction", "Choose a diagonal or a hex side with the arrow keys alone."},
      {"Wait a turn", "Let a turn pass. You also search the cells around you."},
      {"Rest", "Wait until you are healed or something happens."},
      {"Descend", "Go down the stairs, or walk to them if you have seen them."},
      {"Travel", "Walk to the stairs, or to any place or item that you have seen."},
      {"Find an item by name", "Search this floor's items as you type, and walk to one."},
      {"Repeat", "Do the last action again, at the same foe if it had one."},
      {"Claim this region", "In the Claim: plant your banner where you stand."},
      {"Pack", "See, compare and use what you carry.", "Items"},
      {"Take or buy", "Take what lies here. Free items are picked up as you walk."},
      {"Use an item", "Drink, read or invoke something."},
      {"Fire a missile", "Shoot your bow, or throw a dart, at the nearest foe."},
      {"Throw an item", "Throw anything. Potions shatter."},
      {"Wear or wield", "Put a weapon, armour or ring on, or take it off."},
      {"Drop", "Leave an item on the floor."},
      {"Look", "Inspect any cell: odds, blows to kill, what an item does.", "Knowing"},
      {"Surroundings in words", "Describe what is in sight, and the ways out."},
      {"Whole floor", "See all of the floor that you know."},
      {"Message log", "Read and search all that has happened."},
      {"Character", "Your numbers, your conditions and this floor's rule."},
      {"Discoveries", "The potions, scrolls and creatures that you know."},
      {"All commands", "Search this list and run any command.", "The game"},
      {"Help", "The keys, and how to play."},
      {"Settings", "Themes, keys, motion, the mouse and the screen reader."},
      {"Report a bug", "Write one file to attach to a bug report."},
      {"Save and quit", "Leave. The run is kept, and goes on from this turn."},
      {"Give up this run", "End the run for good."},
  }};
  const auto& [title, help, group] = words[static_cast<int>(action) - 16];
  return {std::string(title), help, group};
}

}  // namespace underweave
