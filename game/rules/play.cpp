#include "game/rules/play.hpp"

#include "game/floors/build.hpp"
#include "game/rules/observe.hpp"
#include "game/rules/perception.hpp"
#include "game/rules/schedule.hpp"
#include "game/rules/start.hpp"

namespace underweave {

Play::Play(const Content& content, const Setup& setup)
    : Play(content, setup, build_floor(content, setup.seed, setup.depth)) {}

Play::Play(const Content& content, const Setup& setup, Floor floor) : game_(new Game{content}) {
  start_run(*game_, setup, std::move(floor));
}

Play::Play(const Content& content, World world) : game_(new Game{content, std::move(world)}) {
  rebuild_derived(*game_);
  player_sight(*game_);  // As it stands after any command.
}

Play::~Play() = default;

const Content& Play::content() const { return game_->content; }

const World& Play::world() const { return game_->world; }

const PlayerView& Play::view() const {
  if (view_is_stale_) observe(*game_, view_);
  view_is_stale_ = false;
  return view_;
}

Refusal Play::send(const Command& command) {
  Refusal refusal = perform(*game_, command);
  view_is_stale_ = view_is_stale_ || !refusal;
  return refusal;
}

PlayerView Play::all_seeing_view() const {
  Game copy = *game_;
  see_everything(copy);
  PlayerView everything;
  observe(copy, everything);
  return everything;
}

int score_of(const World& world) {
  const int victory =
      world.outcome == Outcome::won && world.scope == Scope::whole_run ? 3000 + std::max(0, 2000 - world.turn / 10) : 0;
  return 200 * (world.floor.depth - 1) + 5 * world.kills + world.coins + victory;
}

}  // namespace underweave
