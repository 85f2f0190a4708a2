#pragma once

#include <vector>

#include "game/app/request.hpp"

// Each of these is one or more commands of the program, with their options and help.

namespace underweave {

/// continue, daily, tutorial and party.
std::vector<mapgen::Subcommand> playing_commands(Request& request);
mapgen::Subcommand floor_command(Request& request);
mapgen::Subcommand catalog_command(Request& request);
mapgen::Subcommand check_data_command(Request& request);
mapgen::Subcommand bot_command(Request& request);
mapgen::Subcommand replay_command(Request& request);
mapgen::Subcommand report_command(Request& request);
mapgen::Subcommand runs_command(Request& request);

}  // namespace underweave
