#include "game/rules/living.hpp"

#include "game/rules/claim/claim.hpp"

namespace underweave {

void living_turn(Game& game) { claim_turn(game); }

void observe_living(Game& game, PlayerView& view) { observe_claim(game, view); }

}  // namespace underweave
