#pragma once

#include <memory>
#include <string>

#include "mapgen/screen/console.hpp"

namespace mapgen {

struct TerminalOptions {
  /// In a smaller window the terminal shows a notice in place of the canvas and ignores keys; size() never goes lower.
  Size minimum{1, 1};
  bool mouse = false;
  /// Printed after a crash, once the terminal is restored.
  std::string crash_note;
};

/// The process's terminal, taken over until the console is destroyed; one at a time. It deals with Ctrl-Z and Ctrl-L
/// itself. Throws BadInput, with the terminal untouched, if there is none or TERM is of no use.
std::unique_ptr<Console> open_terminal(TerminalOptions options = {});

}  // namespace mapgen
