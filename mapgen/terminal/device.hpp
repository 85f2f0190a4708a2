#pragma once

#include <string>
#include <string_view>

#include "mapgen/screen/dialect.hpp"

/// The process's terminal, as ncurses knows it.
namespace mapgen::device {

/// Starts ncurses and enters. Throws BadInput if there is no terminal, or none that can show a full screen.
void open();
void close();

/// Takes the terminal: raw keys, the alternate screen, bracketed paste.
void enter();
/// Puts back all that enter() and use_mouse() changed. Allocates nothing of its own, since a crash calls it too.
void leave();
void use_mouse(bool on);

/// Asks the system, and tells ncurses.
Size measure();
/// From the terminal's description, the locale, COLORTERM and NO_COLOR.
Abilities abilities();
/// Whether the terminal is known to bracket pasted text.
bool marks_pastes();
/// For those abilities or fewer.
Dialect dialect(Abilities used);

/// False once the terminal has gone.
bool write(std::string_view bytes);

}  // namespace mapgen::device
