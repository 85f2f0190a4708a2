#include "game/ui/play/coach.hpp"

#include <algorithm>

namespace underweave {

void Coach::witness(Verb verb) {
  verbs_.add(verb);
  ++commands_;
}

const Tip& Coach::lesson(const Content& content, const PlayerView& view) const {
  const Situation now{content, view, verbs_, actions_, commands_};
  return *std::ranges::find_if(lessons(),
                               [&](const Tip& tip) { return !passed_over_.contains(tip.name) && tip.applies(now); });
}

bool Coach::has_new_lesson(const Content& content, const PlayerView& view) const {
  if (!tutorial_) return false;
  const Tip& next = lesson(content, view);
  return next.span != Tip::Span::general && !taught_.contains(next.name);
}

std::string_view Coach::advice(const Content& content, const PlayerView& view, Notebook& notebook, bool hints_on) {
  // In key presses, so that a long walk does not hurry a hint away.
  constexpr int shortest_stay = 3;
  constexpr int longest_stay = 8;
  const Situation now{content, view, verbs_, actions_, commands_};
  if (tutorial_) {
    for (const Tip& tip : lessons())
      if (tip.span == Tip::Span::once && taught_.contains(tip.name) && !tip.applies(now)) passed_over_.insert(tip.name);
    const Tip& tip = lesson(content, view);
    taught_.insert(tip.name);
    return tip.words;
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
