#include "mapgen/commands/parse.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"

namespace mapgen {
namespace {

std::vector<std::string> typed_names(const Options& options) {
  std::vector<std::string> names;
  for (const Option& option : options) names.push_back("--" + option.name);
  return names;
}

[[noreturn]] void refuse_unknown_option(const std::string& word, const Subcommand& command, const std::string& path,
                                        std::span<const Subcommand> siblings) {
  const std::string typed = word.substr(0, word.find('='));
  const std::string cause = fmt::format("'{}' has no option '{}'", path, printable(typed));
  for (const Subcommand& sibling : siblings)
    if (!command.options.empty() && std::ranges::contains(typed_names(sibling.options), typed))
      throw BadInput(fmt::format("{}, which '{}' has; its own are {}", cause, sibling.name,
                                 fmt::join(typed_names(command.options), ", ")));
  std::vector<std::string> names = typed_names(command.all_options());
  names.insert(names.begin(), "--help");
  throw BadInput(fmt::format("{}; {}", cause, suggestion(typed, names)));
}

void set_arguments(const Subcommand& command, const std::string& path, std::span<const std::string> words) {
  for (const Argument& argument : command.arguments) {
    if (words.empty() && argument.required)
      throw BadInput(fmt::format("'{0}' needs {1}; see '{0} --help'", path, argument.name));
    if (words.empty()) return;
    const std::size_t taken = argument.takes_rest ? words.size() : 1;
    *argument.field = fmt::format("{}", fmt::join(words.first(taken), " "));
    words = words.subspan(taken);
  }
  if (!words.empty())
    throw BadInput(fmt::format("'{0}' does not expect '{1}'; put a phrase in quotes, or see '{0} --help'", path,
                               printable(words.front())));
}

}  // namespace

void parse_command_line(const Subcommand& command, const std::string& path, std::span<const std::string> words,
                        std::span<const Subcommand> siblings) {
  const Options options = command.all_options();
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  app.option_defaults()->ignore_case()->ignore_underscore()->take_all();
  std::vector<const CLI::Option*> parsed;
  for (const Option& option : options) {
    std::string names = "--" + option.name;
    if (option.name == "colour" || option.name == "colours") names += ",--color" + option.name.substr(6);
    if (const auto letter = command.short_flag(option)) names += {',', '-', *letter};
    parsed.push_back(option.takes.empty() ? app.add_flag(names + ",!--no-" + option.name) : app.add_option(names));
  }
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::ArgumentMismatch&) {
    throw BadInput(fmt::format("{} needs a value; see '{} --help'", printable(words.back()), path));
  } catch (const CLI::ParseError& error) {
    throw BadInput(fmt::format("{}; see '{} --help'", printable(error.what()), path));
  }

  std::vector<std::string> plain;
  bool options_ended = false;
  for (const std::string& word : app.remaining()) {
    if (options_ended || word.size() < 2 || word.front() != '-')
      plain.push_back(word);
    else if (word == "--")
      options_ended = true;
    else
      refuse_unknown_option(word, command, path, siblings);
  }
  for (std::size_t i = 0; i < options.size(); ++i)
    for (const std::string& value : parsed[i]->results()) options[i].set(value);
  set_arguments(command, path, plain);
}

}  // namespace mapgen
