#pragma once

#include <memory>
#include <optional>
#include <string>

#include "game/protocol/session.hpp"
#include "game/world/world.hpp"
#include "mapgen/core/seed.hpp"

// The rules as the layers above see them.

namespace underweave {

struct Game;

struct Setup {
  mapgen::Seed seed;
  Difficulty difficulty = Difficulty::normal;
  Scope scope = Scope::whole_run;
  /// Below depth 1 the player starts with a kit to match.
  int depth = 1;
};

/// A game in memory, with no files.
class Play final : public Session {
 public:
  /// A new run, at turn 0.
  Play(const Content& content, const Setup& setup);
  /// A new run on a floor made elsewhere, such as the tutorial's.
  Play(const Content& content, const Setup& setup, Floor floor);
  /// Takes up a saved world, which must have no world_fault().
  Play(const Content& content, World world);
  ~Play() override;

  const Content& content() const override;
  /// Worked out when first asked for, so that a replay that only verifies never pays for it.
  const PlayerView& view() const override;
  Refusal send(const Command& command) override;

  const World& world() const;
  /// The view of one who sees the whole floor and knows every item.
  PlayerView all_seeing_view() const;

 private:
  std::unique_ptr<Game> game_;
  mutable PlayerView view_;
  mutable bool view_is_stale_ = true;
};

/// The first invariant that a world breaks, or nothing. A world without a fault is safe to play.
std::optional<std::string> world_fault(const Content& content, const World& world);

int score_of(const World& world);

}  // namespace underweave
