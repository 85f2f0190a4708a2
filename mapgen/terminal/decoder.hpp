#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "mapgen/screen/input.hpp"

namespace mapgen {

/// Turns a terminal's bytes into keys, clicks and pastes. It follows the grammar of escape sequences, not a list of
/// them, so one that it does not know is dropped whole, and arrows and the keypad are read in either of their modes.
class InputDecoder {
 public:
  void feed(std::string_view bytes) { pending_ += bytes; }
  /// Nothing if the bytes so far make no whole input.
  std::optional<Input> next();
  /// How long to wait for the rest, if next() has stopped inside a sequence.
  std::optional<std::chrono::milliseconds> patience() const;
  /// The rest did not come: a lone escape is the Esc key, and any other fragment is dropped.
  std::optional<Input> give_up();

 private:
  std::optional<Input> continue_paste();

  std::string pending_;
  std::optional<Paste> paste_;
};

}  // namespace mapgen
