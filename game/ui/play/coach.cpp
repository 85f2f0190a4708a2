#include "game/ui/play/coach.hpp"

namespace underweave {

void Coach::witness(Verb verb) {
  verbs_.add(verb);
  ++commands_;
}

std::string_view Coach::advice(const Content& content, const PlayerView& view, Notebook& notebook, bool hints_on) {
  // In key presses, so that a long walk does not hurry a hint away.
  constexpr int shortest_stay = 3;
  constexpr int longest_stay = 8;
  const Situation now{content, view, verbs_, actions_, commands_};
  if (tutorial_) {
    for (const Tip& lesson : lessons())
      if (lesson.applies(now)) return lesson.words;
    return {};
  }
  if (!hints_on) return {};
  const int stay = ++prompts_ - shown_since_;
  if (shown_ != nullptr && (stay >= longest_stay || !shown_->applies(now))) shown_ = nullptr;
  if (shown_ != nullptr && stay < shortest_stay) return shown_->words;
  for (const Tip& hint : hints()) {
    if (notebook.has(hint.name) || !hint.applies(now)) continue;
    notebook.add(hint.name);
    shown_ = &hint;
    shown_since_ = prompts_;
    break;
  }
  return shown_ != nullptr ? shown_->words : std::string_view{};
}

}  // namespace underweave
