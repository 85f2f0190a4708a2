#pragma once

#include <vector>

#include "game/bot/outlook.hpp"

namespace underweave {

/// A rough model of the fight in view, in hundredths of a point of health. Effects are tried on a copy, by what
/// their definitions say, so that the bot can weigh any item without knowing it by name.
class Forecast {
 public:
  Forecast(const Outlook& outlook, const Foes& foes);

  /// Applies an ability that lands on `area`.
  void apply(const Ability& ability, int level, const std::vector<Point>& area);
  /// A thrown weapon's damage, before armour.
  void apply_missile(Range damage, const SeenActor& target);
  /// The first turn goes on something other than a blow.
  void spend_turn() { you_.idle = std::max(you_.idle, 1); }

  /// The health that fighting it out would cost, counted several times over once it runs close to death.
  int peril() const;
  /// The health that it would cost, in percent of what the player has.
  int toll_percent() const;

 private:
  struct Fighter {
    const SeenActor* actor = nullptr;
    int health = 0;
    /// Damage dealt in a turn; for a foe, to the player.
    int harm = 0;
    /// Damage taken from one of the player's turns.
    int wound = 0;
    /// Turns before it can deal any.
    int idle = 0;
    /// For `turns` turns it deals and takes these percentages, and loses `bleed` a turn.
    int dealing = 100;
    int taking = 100;
    int bleed = 0;
    int turns = 0;
  };
  struct Toll {
    int worst = 0;
    int unfinished = 0;
  };

  void apply_effect(const Effect& effect, int level, Fighter& fighter, int times);
  void apply_status(const StatusDef& status, int turns, Fighter& fighter);
  Toll play_out() const;

  const Outlook* outlook_;
  Fighter you_;
  std::vector<Fighter> foes_;
  int allies_harm_ = 0;
  int allies_health_ = 0;
  /// Health that the effects themselves cost the player.
  int self_harm_ = 0;
  bool escaped_ = false;
};

/// The damage that a creature's own `use` abilities deal in a turn, in hundredths.
int ability_harm(const MonsterDef& monster);

}  // namespace underweave
