#include "game/app/bot_game.hpp"

#include <fmt/format.h>

#include "game/run/rerun.hpp"
#include "game/run/view_fault.hpp"

namespace underweave {
namespace {

constexpr int mean_moves_between_resumptions = 400;

/// The uninterrupted game, and a recorded twin that gets the same commands.
class Trial final : public Session {
 public:
  Trial(const SharedContent& content, const Setup& setup, const BotPlan& plan)
      : plan_(plan), play_(*content, setup), rng_(Rng(setup.seed.value).stream("resumptions")) {
    if (plan.record || plan.check)
      twin_ = std::make_unique<Run>(content, std::make_unique<Play>(*content, setup), Mode::bot, nullptr);
  }

  const Content& content() const override { return play_.content(); }
  const PlayerView& view() const override { return play_.view(); }

  Refusal send(const Command& command) override {
    if (Refusal refusal = play_.send(command)) return refusal;
    if (twin_) twin_->send(command);
    if (plan_.check || plan_.style == BotStyle::monkey) fail_with(world_fault(content(), play_.world()));
    if (plan_.check && !failed()) check_twin();
    return std::nullopt;
  }

  bool failed() const { return !game_.fault.empty(); }

  BotGame finish() {
    game_.info.note(play_.world());
    game_.hash = state_hash(play_.world());
    if (twin_) game_.recording = twin_->file();
    if (plan_.check && !failed()) {
      const Verdict verdict = verify(Recording(game_.recording));
      if (verdict.hash != game_.hash || verdict.first_differing_turn)
        game_.fault = fmt::format("the replay differs at turn {}", verdict.first_differing_turn.value_or(0));
    }
    return std::move(game_);
  }

 private:
  void fail_with(const std::optional<std::string>& fault) {
    if (fault && !failed()) game_.fault = fmt::format("at turn {}, {}", play_.world().turn, *fault);
  }

  void check_twin() {
    fail_with(view_fault(content(), view()));
    if (state_hash(twin_->view()) != state_hash(view())) fail_with("the resumed game looks different");
    if (!failed() && rng_.below(mean_moves_between_resumptions) == 0) {
      Recording recording(twin_->file());
      if (state_hash(Playback(recording, recording.moves()).view()) != state_hash(view()))
        fail_with("the recording shows something else");
      twin_ = std::make_unique<Run>(recording);
      ++game_.resumptions;
    }
    if (state_hash(twin_->play().world()) != state_hash(play_.world())) fail_with("the resumed game differs");
  }

  const BotPlan& plan_;
  Play play_;
  Rng rng_;
  std::unique_ptr<Run> twin_;
  BotGame game_;
};

}  // namespace

BotGame play_bot_game(const SharedContent& content, const mapgen::Seed& seed, const BotPlan& plan) {
  Trial trial(content, {.seed = seed, .difficulty = plan.difficulty, .depth = plan.depth}, plan);
  Bot bot(*content, plan.style, seed.value, plan.build);
  while (!trial.failed() && bot.play_turn(trial)) {
  }
  return trial.finish();
}

}  // namespace underweave
