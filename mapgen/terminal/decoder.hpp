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
  /// Unless the terminal is known to mark pastes, a burst of bytes that reads like text is taken for one.
  explicit InputDecoder(bool pastes_are_marked = true) : guesses_(!pastes_are_marked) {}

  /// Takes what one read gave.
  void feed(std::string_view bytes);
  /// Nothing if the bytes so far make no whole input.
  std::optional<Input> next();
  /// How long to wait for the rest, if next() has stopped inside a sequence.
  std::optional<std::chrono::milliseconds> patience() const;
  /// The rest did not come: a lone escape is the Esc key, an unmarked paste is over, and any other fragment is dropped.
  std::optional<Input> give_up();

 private:
  std::optional<Input> continue_paste();

  std::string pending_;
  std::optional<Paste> paste_;
  bool guesses_;
  /// The paste under way has no marks, and ends at the first pause.
  bool guessed_ = false;
};

}  // namespace mapgen
