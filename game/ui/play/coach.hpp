#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string_view>

#include "game/content/content.hpp"
#include "game/protocol/command.hpp"
#include "game/protocol/player_view.hpp"
#include "game/ui/preferences/actions.hpp"
#include "game/ui/preferences/notebook.hpp"

namespace underweave {

/// What advice is judged on.
struct Situation {
  const Content& content;
  const PlayerView& view;
  /// What the player has tried since this game was opened.
  Flags<Verb> verbs;
  Flags<Action> actions;
  int commands = 0;
};

struct Tip {
  std::string_view name;
  bool (*applies)(const Situation&);
  /// As for Ui::with_keys.
  std::string_view words;
  /// Of a lesson. One that is `once` does not come back after it has been passed over; a `general` one is as good in
  /// one place as in another.
  enum class Span : std::uint8_t { usual, once, general } span = Span::usual;
};

/// Each shown once, when it first applies.
std::span<const Tip> hints();
/// The first that applies is shown, for as long as it does. The last always applies.
std::span<const Tip> lessons();

/// Chooses the hint or the lesson to show.
class Coach {
 public:
  explicit Coach(bool tutorial) : tutorial_(tutorial) {}

  void witness(Verb verb);
  void witness(Action action) { actions_.add(action); }
  void dismiss() { shown_ = nullptr; }
  /// Empty if there is nothing to say.
  std::string_view advice(const Content& content, const PlayerView& view, Notebook& notebook, bool hints_on);

  /// Whether the tutorial has a lesson to show that is new, and is about what is here.
  bool has_new_lesson(const Content& content, const PlayerView& view) const;

 private:
  const Tip& lesson(const Content& content, const PlayerView& view) const;

  bool tutorial_;
  Flags<Verb> verbs_;
  Flags<Action> actions_;
  int commands_ = 0;
  const Tip* shown_ = nullptr;
  std::set<std::string_view> taught_;
  std::set<std::string_view> passed_over_;
  int shown_since_ = 0;
  int prompts_ = 0;
};

}  // namespace underweave
