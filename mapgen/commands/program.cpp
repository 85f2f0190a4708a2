#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "mapgen/commands/completions.hpp"
#include "mapgen/commands/help.hpp"
#include "mapgen/commands/parse.hpp"
#include "mapgen/commands/subcommand.hpp"
#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"

namespace mapgen {
namespace {

[[noreturn]] void fail_to_write_output() {
  throw Failure(fmt::format("cannot write the output: {}", std::strerror(errno)));
}

int print_and_succeed(std::string_view text) {
  write_output(text);
  return 0;
}

/// `shell` receives the argument of `completions`.
void add_standard_commands(Subcommand& program, const std::string& version, std::string& shell) {
  program.subcommands.push_back({.name = "manual", .summary = "Print the manual page, for man", .run = [&] {
                                   return print_and_succeed(manual_page(program, version));
                                 }});
  program.subcommands.push_back({.name = "completions",
                                 .summary = "Print a shell's completion script",
                                 .arguments = {{"SHELL", "bash, zsh or fish", &shell}},
                                 .run = [&] { return print_and_succeed(completion_script(program, shell)); }});
}

/// Where a file could stand too, a bare word that names none is taken for a mistyped command.
bool means_a_command(const Subcommand& command, const std::string& word) {
  if (word.starts_with('-')) return false;
  if (command.arguments.empty()) return true;
  std::error_code unknown;
  return command.arguments.front().name == "FILE" && word.find_first_of("./") == std::string::npos &&
         !std::filesystem::exists(word, unknown);
}

int dispatch_command(const Subcommand& command, const std::string& path, std::span<const std::string> words,
                     std::span<const Subcommand> siblings = {}) {
  std::vector<std::string> names;
  for (const Subcommand& below : command.subcommands) {
    if (!words.empty() && lowercase(words.front()) == below.name)
      return dispatch_command(below, path + " " + below.name, words.subspan(1), command.subcommands);
    names.push_back(below.name);
  }
  if (!words.empty() && !names.empty() && means_a_command(command, words.front()))
    throw BadInput(fmt::format("'{}' has no command{} '{}'; {}", path, command.arguments.empty() ? "" : " or file",
                               printable(words.front()), suggestion(words.front(), names)));
  if (std::ranges::any_of(words, [](const std::string& word) { return word == "--help" || word == "-h"; }))
    return print_and_succeed(help_text(command, path));
  if (!command.run && !words.empty())
    throw BadInput(fmt::format("'{}' needs a command before any option; choose from {}", path, fmt::join(names, ", ")));
  if (!command.run) {
    std::fputs(help_text(command, path).c_str(), stderr);
    return 2;
  }
  if (!words.empty() || !command.arguments.empty()) parse_command_line(command, path, words, siblings);
  return command.run();
}

}  // namespace

void write_output(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size()) fail_to_write_output();
}

int run_program(Subcommand program, const std::string& version, int argc, const char* const* argv) {
  std::signal(SIGPIPE, SIG_DFL);
  // A file that outgrows the user's limit is then a failed write, which can be cleaned up after.
  std::signal(SIGXFSZ, SIG_IGN);
  std::string shell;
  add_standard_commands(program, version, shell);
  std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
  if (!words.empty() && words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  const auto report = [&](const char* cause, int status) {
    std::fflush(stdout);
    std::fprintf(stderr, "%s: %s\n", program.name.c_str(), cause);
    return status;
  };
  try {
    const bool asks_version = !words.empty() && words.front() == "--version";
    const int status = asks_version ? print_and_succeed(program.name + " " + version + "\n")
                                    : dispatch_command(program, program.name, words);
    if (std::fflush(stdout) != 0) fail_to_write_output();
    return status;
  } catch (const BadInput& error) {
    return report(error.what(), 2);
  } catch (const std::bad_alloc&) {
    return report("out of memory; try a smaller size or fewer --jobs", 1);
  } catch (const std::exception& error) {
    return report(error.what(), 1);
  }
}

}  // namespace mapgen
