#pragma once

#include <chrono>
#include <optional>

#include "mapgen/screen/canvas.hpp"
#include "mapgen/screen/input.hpp"
#include "mapgen/screen/pens.hpp"

namespace mapgen {

/// Somewhere to show a canvas and read keys: a terminal, or a test's stand-in.
class Console {
 public:
  Console() = default;
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  virtual ~Console() = default;

  virtual Size size() const = 0;
  /// A canvas is reduced to these by itself; ask only to choose a better look.
  virtual Abilities abilities() const = 0;
  /// Shows a canvas of size().
  virtual void show(const Canvas& canvas) = 0;
  /// The next input, or nothing if none comes in time. A limit of zero only takes what is already there.
  virtual std::optional<Input> wait_for(std::chrono::milliseconds limit) = 0;
  /// While the mouse is on, most terminals select text only with Shift held.
  virtual void use_mouse(bool /*on*/) {}
  /// Holds the look to fewer colours or plainer glyphs than the terminal has.
  virtual void limit_abilities(Abilities /*most*/) {}

  /// The next input, however long it takes.
  Input wait() {
    for (;;)
      if (auto input = wait_for(std::chrono::hours(24))) return std::move(*input);
  }
};

}  // namespace mapgen
