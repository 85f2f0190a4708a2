#pragma once

#include <span>
#include <string>

#include "mapgen/commands/subcommand.hpp"

namespace mapgen {

/// Sets the command's options and arguments from the words that follow its path. Throws BadInput.
/// An option that only its `siblings` have is not taken for a typing slip.
void parse_command_line(const Subcommand& command, const std::string& path, std::span<const std::string> words,
                        std::span<const Subcommand> siblings);

}  // namespace mapgen
