#include "game/ui/ui.hpp"

#include <algorithm>
#include <exception>
#include <utility>

namespace underweave {

Ui::Ui(mapgen::Console& console, Settings settings, UiFiles files)
    : console_(console),
      settings_(std::move(settings)),
      files_(std::move(files)),
      keys_(settings_.keys, settings_.bindings),
      theme_(load_theme(settings_.theme)) {
  fit_console();
}

Ui::Screen::Screen(Ui& ui, Covers covers, std::function<void()> draw)
    : ui_(ui), covers_(covers), draw_(std::move(draw)) {
  ui.screens_.push_back(this);
}

void Ui::fit_console() {
  console_.use_mouse(settings_.mouse);
  // Only light needs more colours than the palette has, and each of them takes more bytes.
  using enum mapgen::ColourDepth;
  const auto needed = theme_.basic_colours ? sixteen : theme_.lighting ? direct : indexed;
  console_.limit_abilities({std::min(settings_.colours, needed), !settings_.ascii && !settings_.screen_reader});
}

void Ui::show() {
  canvas.reset(console_.size(), theme_.plain());
  std::size_t first = screens_.empty() ? 0 : screens_.size() - 1;
  // A screen reader would read on into whatever lies beside a panel.
  while (first > 0 && screens_[first]->covers_ != Screen::all && !settings_.screen_reader) --first;
  std::size_t top_panel = first;
  for (std::size_t i = first; i < screens_.size(); ++i)
    if (screens_[i]->covers_ == Screen::panel) top_panel = i;
  for (std::size_t i = first; i < screens_.size(); ++i) {
    under_panel_ = i < top_panel;
    if (i == top_panel && i > first) fade();
    screens_[i]->draw_();
  }
  console_.show(canvas);
}

/// All but the last line, which no panel covers.
void Ui::fade() {
  if (!lit()) return;
  mapgen::for_each_point(Size{canvas.size().width, canvas.size().height - 1}, [&](Point p) {
    Style& style = canvas[p].style;
    style = {blend(style.ink, theme_.paper, 50), blend(style.paper, theme_.paper, 55)};
  });
}

void Ui::listen(std::chrono::milliseconds time) {
  if (waiting_) return;
  waiting_ = console_.wait_for(time);
  if (waiting_ == Input{mapgen::Resize{}}) waiting_.reset();
  if (waiting_ == Input{mapgen::Hangup{}}) ended_ = true;
}

Input Ui::read() {
  do {
    show();
    listen(std::chrono::hours(24));
  } while (!waiting_);
  Input input = std::move(*waiting_);
  waiting_.reset();
  return input;
}

const std::optional<Input>& Ui::peek() {
  listen({});
  return waiting_;
}

bool Ui::pause(std::chrono::milliseconds time) {
  if (peek()) return false;
  show();
  listen(time);
  return !waiting_;
}

std::string Ui::change_settings(Settings changed) {
  const Settings before = std::exchange(settings_, std::move(changed));
  keys_ = KeyMap(settings_.keys, settings_.bindings);
  theme_ = load_theme(settings_.theme);
  fit_console();
  try {
    if (!files_.config.empty()) save_settings(files_.config, before, settings_);
  } catch (const std::exception& error) {
    return error.what();
  }
  return "";
}

Text Ui::with_keys(std::string_view words, Colour ink) const {
  Text text;
  for (std::size_t open = 0, close = 0;
       (open = words.find('{')) != std::string_view::npos && (close = words.find('}', open)) != std::string_view::npos;
       words.remove_prefix(close + 1)) {
    std::string name(words.substr(open + 1, close - open - 1));
    const auto& actions = names_of_enum<Action>;
    if (const auto* found = std::ranges::find(actions, name); found != actions.end()) {
      name = keys_.name(static_cast<Action>(found - actions.begin()));
      if (name.empty()) name = "Enter";
    }
    text.add(words.substr(0, open), ink).add(name, theme_.key, mapgen::attribute::bold);
  }
  return text.add(words, ink);
}

}  // namespace underweave
