#pragma once

#include <string>

#include "mapgen/commands/subcommand.hpp"

namespace mapgen {

/// The program's completion script for "bash", "zsh" or "fish". Throws BadInput for any other shell.
std::string completion_script(const Subcommand& program, std::string_view shell);

}  // namespace mapgen
