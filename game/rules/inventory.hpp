#pragma once

#include "game/rules/game.hpp"

namespace underweave {

inline constexpr int most_rings = 2;
inline constexpr int highest_level = 40;

/// An item as the player knows it.
SeenItem see_item(const Game& game, const Item& item);
/// "a +2 spear", "3 amber potions".
std::string phrase_for(const Game& game, const Item& item);

bool is_identified(const Game& game, ItemId kind);
/// Tells the player what that kind of item is, if it is news.
void identify(Game& game, ItemId kind);

/// Null if the slot is empty.
Item* item_in(Game& game, int slot);
bool has_room_for(const Game& game, const Item& item);
/// Puts an item in the pack or the pocket, which must have room. Returns where it is now.
Item& stow(Game& game, Item item);
/// Takes `count` out of one of the player's stacks, which may end the stack and any reference to it.
Item take_out(Game& game, Item& stack, int count = 1);
/// Wears an item, taking off what is in its way.
void put_on(Game& game, Item& item);

/// Takes what lies under the player, paying for it or giving up the rest of its offer.
Refusal take_loot(Game& game);

/// A thief takes one of the player's unworn items, and runs.
void steal(Game& game, Actor& thief);
void recharge_all(Game& game, Actor& actor);

}  // namespace underweave
