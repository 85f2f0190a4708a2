#pragma once

#include <string>

#include "mapgen/commands/subcommand.hpp"

namespace mapgen {

/// What --help prints for the command at `path`.
std::string help_text(const Subcommand& command, const std::string& path);

/// The program's page for man(1), with every command.
std::string manual_page(const Subcommand& program, const std::string& version);

}  // namespace mapgen
