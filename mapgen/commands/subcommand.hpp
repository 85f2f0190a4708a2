#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "mapgen/core/options.hpp"
#include "mapgen/core/seed.hpp"

namespace mapgen {

/// A word on the command line that is not an option.
struct Argument {
  /// In capitals. "FILE" and "DIR" complete as paths, here and as what an Option takes.
  std::string name;
  std::string help;
  std::string* field = nullptr;
  bool required = true;
  /// For the last argument: takes every remaining word, joined by spaces.
  bool takes_rest = false;
};

struct OptionGroup {
  std::string title;
  Options options;
};

/// A program, or one of its commands. Parsing, help, the manual page and shell completions all work from this.
/// The fields that its options and arguments are bound to must outlive it.
struct Subcommand {
  std::string name;
  /// One line, with no full stop.
  std::string summary;
  /// More for its own help; a blank line parts paragraphs.
  std::string description;
  std::vector<Argument> arguments;
  Options options;
  /// Further options, each group under its own heading.
  std::vector<OptionGroup> groups;
  /// A letter and the option that it stands for: {'o', "output"}.
  std::vector<std::pair<char, std::string>> short_flags;
  /// Whole command lines.
  std::vector<std::string> examples;
  std::vector<Subcommand> subcommands;
  /// Returns the exit status. Without it, one of the subcommands must be named.
  std::function<int()> run;

  /// `options` and those of every group.
  Options all_options() const;
  std::optional<char> short_flag(const Option& option) const;
};

/// Calls `visit(command, path)` for a command and all below it. A path is the words that lead to it: "mapgen check".
void for_each_subcommand(const Subcommand& command, const std::string& path,
                         const std::function<void(const Subcommand&, const std::string&)>& visit);

/// "--seed S", "--seeds A..B" and "--jobs N", alike in every program. `jobs` starts at one for each core.
Option seed_option(std::optional<Seed>& field, std::string help);
Option seeds_option(std::optional<SeedRange>& field, std::string help);
Option jobs_option(int& jobs);

/// The whole of a main(): runs the command that the words name, and turns BadInput into status 2 and any other
/// exception into 1, with a line on standard error. Adds --help, --version, `help`, `manual` and `completions SHELL`.
/// A closed pipe ends the program quietly; any other failure to write standard output is status 1.
int run_program(Subcommand program, const std::string& version, int argc, const char* const* argv);

/// Writes to standard output, buffered. Throws Failure.
void write_output(std::string_view bytes);

}  // namespace mapgen
