#pragma once

#include "game/rules/abilities.hpp"

// Effects that make creatures, or change what they are.

namespace underweave {

/// How many creatures it has summoned that still live.
int servants_of(const Game& game, const Actor& master);

/// The newcomers take the side of the origin's owner, or the monsters' if it has none.
void summon(Game& game, MonsterId kind, int count, Point at, const Origin& origin);

void split_in_two(Game& game, Actor& actor);

/// A copy with a third of the health, on the side of `maker` or else the player's.
void make_mirror_image(Game& game, const Actor& original, const Actor* maker);

/// Into `kind`, or with none given into any monster met by chance near this depth.
void transform(Game& game, Actor& actor, MonsterId kind);

/// Brings a creature with no more than `most_health` over to the side of `tamer`, or else the player's.
void tame(Game& game, Actor& actor, const Actor* tamer, int most_health);

}  // namespace underweave
