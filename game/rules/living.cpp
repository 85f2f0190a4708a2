#include "game/rules/living.hpp"

namespace underweave {

void living_turn(Game& /*game*/) {}

void observe_living(Game& /*game*/, PlayerView& /*view*/) {}

}  // namespace underweave
