#include "mapgen/commands/completions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"

namespace mapgen {
namespace {

bool names_a_path(std::string_view takes) { return takes.starts_with("FILE") || takes.starts_with("DIR"); }

bool takes_path_argument(const Subcommand& command) {
  return std::ranges::any_of(command.arguments, [](const Argument& argument) { return names_a_path(argument.name); });
}

/// The option's choices between spaces, or nothing if it has no fixed ones.
std::string choice_words(const Option& option) {
  if (!option.takes.contains('|')) return "";
  return fmt::format("{}", fmt::join(split_text(option.takes, '|'), " "));
}

/// Without the characters that a shell's quotes or zsh's option syntax would read.
std::string shell_safe(std::string text) {
  std::erase_if(text, [](char c) { return std::string_view("'\"\\[]:$`").contains(c); });
  return text;
}

/// Every path, quoted.
std::vector<std::string> quoted_paths(const Subcommand& program) {
  std::vector<std::string> paths;
  for_each_subcommand(program, program.name,
                      [&](const Subcommand&, const std::string& path) { paths.push_back("'" + path + "'"); });
  return paths;
}

std::string bash_case(const Subcommand& command, const std::string& path) {
  std::string values;
  std::string words = "--help";
  for (const Option& option : command.all_options()) {
    words += " --" + option.name;
    if (option.takes.empty()) continue;
    const auto letter = command.short_flag(option);
    values += fmt::format("        --{}{}) words='{}' files={} ;;\n", option.name,
                          letter ? std::string("|-") + *letter : "", choice_words(option), names_a_path(option.takes));
  }
  for (const Subcommand& below : command.subcommands) words += " " + below.name;
  return fmt::format("    '{}')\n      case $3 in\n{}        *) words='{}' files={} ;;\n      esac ;;\n", path, values,
                     words, takes_path_argument(command));
}

constexpr std::string_view bash_script = R"sh(_{0}() {{
  local at={0} word words files
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    case "$at $word" in {1}) at="$at $word" ;; *) break ;; esac
  done
  case $at in
{2}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2"; $files && compgen -f -- "$2")
}}
complete -o filenames -F _{0} {0}
)sh";

std::string zsh_case(const Subcommand& command, const std::string& path) {
  std::vector<std::string> specs{"--help[List the options]"};
  for (const Option& option : command.all_options()) {
    std::string rest = "[" + shell_safe(option.help) + "]";
    if (!option.takes.empty()) rest += ":" + option.name + ":";
    if (names_a_path(option.takes)) rest += "_files";
    if (const std::string choices = choice_words(option); !choices.empty()) rest += "(" + choices + ")";
    specs.push_back("--" + option.name + rest);
    if (const auto letter = command.short_flag(option)) specs.push_back(fmt::format("-{}{}", *letter, rest));
  }
  std::string names;
  for (const Subcommand& below : command.subcommands) names += " " + below.name;
  specs.push_back(fmt::format("*: :{{compadd --{}{}}}", names, takes_path_argument(command) ? "; _files" : ""));
  return fmt::format("  '{}') _arguments \\\n    '{}' ;;\n", path, fmt::join(specs, "' \\\n    '"));
}

constexpr std::string_view zsh_script = R"sh(#compdef {0}
local at={0}
while (( CURRENT > 2 )); do
  case "$at $words[2]" in ({1}) at="$at $words[2]"; shift words; (( CURRENT-- )) ;; (*) break ;; esac
done
case $at in
{2}esac
)sh";

std::string fish_case(const Subcommand& command, const std::string& path) {
  const std::string start = fmt::format("complete -c {0} -n '__{0}_at \"{1}\"'", split_text(path, ' ').front(), path);
  std::string lines = takes_path_argument(command) ? start + " -F\n" : "";
  for (const Subcommand& below : command.subcommands)
    lines += fmt::format("{} -a {} -d '{}'\n", start, below.name, shell_safe(below.summary));
  for (const Option& option : command.all_options()) {
    lines += fmt::format("{} -l {} -d '{}'", start, option.name, shell_safe(option.help));
    if (const auto letter = command.short_flag(option)) lines += fmt::format(" -s {}", *letter);
    if (!option.takes.empty()) lines += names_a_path(option.takes) ? " -rF" : " -xa '" + choice_words(option) + "'";
    lines += '\n';
  }
  return lines;
}

constexpr std::string_view fish_script = R"sh(function __{0}_at
  set -l at {0}
  for word in (commandline -opc)[2..]
    contains -- "$at $word" {1}; or break
    set at "$at $word"
  end
  test "$at" = "$argv[1]"
end
complete -c {0} -f -l help -d 'List the options'
{2})sh";

}  // namespace

std::string completion_script(const Subcommand& program, std::string_view shell) {
  const auto script = [&](std::string_view frame, std::string_view between_paths, auto write_case) {
    std::string cases;
    for_each_subcommand(program, program.name, [&](const Subcommand& command, const std::string& path) {
      cases += write_case(command, path);
    });
    return fmt::format(fmt::runtime(frame), program.name, fmt::join(quoted_paths(program), between_paths), cases);
  };
  if (shell == "bash") return script(bash_script, "|", bash_case);
  if (shell == "zsh") return script(zsh_script, "|", zsh_case);
  if (shell == "fish") return script(fish_script, " ", fish_case);
  throw BadInput(fmt::format("there are no completions for '{}'; choose from bash, zsh, fish", printable(shell)));
}

}  // namespace mapgen
