#pragma once

#include <deque>
#include <string>
#include <vector>

#include "mapgen/core/text.hpp"
#include "mapgen/screen/console.hpp"

/// A console that gives a script of inputs and then hangs up, and keeps what it was shown. It is a patient player:
/// waits of under a minute run out, at once, unless `impatient` is set.
class ScriptedConsole : public mapgen::Console {
 public:
  /// Key names between spaces: "l l Enter Ctrl-p".
  explicit ScriptedConsole(std::string_view keys = "", mapgen::Size size = {80, 24}) : size_(size) {
    for (const std::string_view name : mapgen::split_text(keys, ' '))
      if (const auto key = mapgen::parse_key(name)) script.emplace_back(*key);
  }

  mapgen::Size size() const override { return size_; }
  mapgen::Abilities abilities() const override { return can; }
  void show(const mapgen::Canvas& canvas) override {
    last_ = canvas;
    ++frames;
  }
  std::optional<mapgen::Input> wait_for(std::chrono::milliseconds limit) override {
    if (limit < std::chrono::minutes(1) && !impatient) return std::nullopt;
    if (script.empty()) {
      if (!at_hangup_) at_hangup_ = last_;
      return mapgen::Hangup{};
    }
    mapgen::Input input = script.front();
    script.pop_front();
    return input;
  }

  /// The screen when the script ran out.
  const mapgen::Canvas& canvas() const { return at_hangup_ ? *at_hangup_ : last_; }
  std::string text() const { return mapgen::plain_text(canvas()); }

  std::deque<mapgen::Input> script;
  mapgen::Abilities can;
  bool impatient = false;
  int frames = 0;

 private:
  mapgen::Size size_;
  mapgen::Canvas last_;
  std::optional<mapgen::Canvas> at_hangup_;
};
