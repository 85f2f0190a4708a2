#pragma once

#include "game/rules/game.hpp"

// The Loom: a hall that each phase remakes in the manner of another builder.

namespace underweave {

/// Within its outer walls.
mapgen::Rect inside_of(const Hall& hall);

/// Puts the hall back as it was drawn.
void clear_hall(Game& game);

/// The guardian takes up a new post far from the player, which becomes Floor::exit.
void withdraw(Game& game, Actor& guardian);

/// Lays what a rule begins with: moss, a maze, hills, plots or helpers.
void set_the_hall(Game& game, const LivingRule& rule);

/// Marks the smallest plot.
void count_plots(Game& game, const LivingRule& rule, int index);

}  // namespace underweave
