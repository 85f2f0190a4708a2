#pragma once

#include "game/ui/play/desk.hpp"

namespace underweave {

/// The whole pack; picking an item offers what can be done with it.
void open_pack(Desk& desk);

/// Asks which item to use, hurl, equip or drop, and does it.
void act_on_an_item(Desk& desk, Verb verb);

/// Aims the first missile in the pack.
void fire_missile(Desk& desk);

/// Asks the question in PlayerView::choice. False if the player put it off.
bool answer_choice(Desk& desk);

}  // namespace underweave
