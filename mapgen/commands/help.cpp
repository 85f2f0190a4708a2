#include "mapgen/commands/help.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mapgen/core/text.hpp"

namespace mapgen {
namespace {

struct HelpRow {
  std::string term;
  std::string meaning;

  friend bool operator==(const HelpRow&, const HelpRow&) = default;
};

struct HelpSection {
  std::string title;
  std::vector<HelpRow> rows;

  friend bool operator==(const HelpSection&, const HelpSection&) = default;
};

HelpSection option_section(const Subcommand& command, const std::string& title, const Options& options) {
  HelpSection section{title, {}};
  for (const Option& option : options) {
    const std::string value = option.get();
    const bool flag = option.takes.empty();
    std::string term = flag && value == "true" ? "--[no-]" + option.name : "--" + option.name;
    if (const auto letter = command.short_flag(option)) term = fmt::format("-{}, {}", *letter, term);
    if (!flag) term += " " + option.takes;
    const bool no_default = value.empty() || (flag && value == "false");
    section.rows.push_back({term, no_default ? option.help : fmt::format("{} (default: {})", option.help, value)});
  }
  return section;
}

std::vector<HelpSection> help_sections(const Subcommand& command) {
  std::vector<HelpSection> sections{{"Commands", {}}, {"Arguments", {}}};
  for (const Subcommand& below : command.subcommands) sections[0].rows.push_back({below.name, below.summary});
  for (const Argument& argument : command.arguments) sections[1].rows.push_back({argument.name, argument.help});
  sections.push_back(option_section(command, "Options", command.options));
  for (const OptionGroup& group : command.groups)
    sections.push_back(option_section(command, group.title, group.options));
  std::erase_if(sections, [](const HelpSection& section) { return section.rows.empty(); });
  return sections;
}

std::vector<std::string> usage_lines(const Subcommand& command, const std::string& path) {
  std::vector<std::string> lines;
  if (command.run) {
    std::string line = path;
    for (const Argument& argument : command.arguments)
      line += argument.required ? " " + argument.name : " [" + argument.name + "]";
    lines.push_back(command.all_options().empty() ? line : line + " [options]");
  }
  if (!command.subcommands.empty()) lines.push_back(path + " COMMAND [options]");
  return lines;
}

/// Lines of at most 80 columns; the first continues one that is already `indent` long.
std::string wrapped_help(std::string_view text, std::size_t indent) {
  constexpr std::size_t columns = 80;
  std::string lines;
  for (const std::string_view paragraph : split_text(text, '\n')) {
    std::size_t column = indent;
    for (const std::string_view word : split_text(paragraph, ' ')) {
      const bool overflows = column + 1 + word.size() > columns;
      if (column > indent) lines += overflows ? "\n" + std::string(indent, ' ') : " ";
      column = (overflows || column == indent ? indent : column + 1) + word.size();
      lines += word;
    }
    lines += '\n';
  }
  return lines;
}

std::string section_text(const HelpSection& section) {
  constexpr std::size_t widest_term = 26;
  std::size_t width = 0;
  for (const HelpRow& row : section.rows) width = std::max(width, std::min(row.term.size(), widest_term));
  std::string text = "\n" + section.title + ":\n";
  for (const HelpRow& row : section.rows) {
    text += fmt::format("  {:{}}", row.term, width);
    if (row.term.size() > width) text += "\n" + std::string(width + 2, ' ');
    text += "  " + wrapped_help(row.meaning, width + 4);
  }
  return text;
}

/// Text that roff takes as it is, on a line of its own.
std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) {
    switch (c) {
      case '\\': escaped += "\\e"; break;
      case '-': escaped += "\\-"; break;
      case '"': escaped += "\\(dq"; break;
      case '\'': escaped += "\\(aq"; break;
      case '|': escaped += "|\\:"; break;
      case '\n': escaped += "\n.br\n\\&"; break;
      default: escaped += c;
    }
  }
  return escaped;
}

/// Writes a manual's entries; a group of options that several commands share is spelled out once.
class ManualWriter {
 public:
  std::string entry(const Subcommand& command, const std::string& path) {
    std::string text;
    for (const std::string& line : usage_lines(command, path)) text += ".B " + roff(line) + "\n.br\n";
    text += roff(command.summary) + ".\n";
    if (!command.description.empty()) text += ".PP\n" + roff(command.description) + "\n";
    for (const HelpSection& section : help_sections(command)) text += section_entry(section, path);
    if (!command.examples.empty()) text += ".PP\nExamples:\n.RS\n";
    for (const std::string& example : command.examples) text += roff(example) + "\n.br\n";
    return command.examples.empty() ? text : text + ".RE\n";
  }

 private:
  std::string section_entry(const HelpSection& section, const std::string& path) {
    std::string text = ".PP\n" + roff(section.title) + ":\n";
    for (const auto& [earlier, where] : written_)
      if (earlier == section) return text + "as for\n.BR \"" + roff(where) + "\" .\n";
    written_.emplace_back(section, path);
    text += ".RS\n";
    for (const HelpRow& row : section.rows) text += ".TP\n.B " + roff(row.term) + "\n" + roff(row.meaning) + "\n";
    return text + ".RE\n";
  }

  std::vector<std::pair<HelpSection, std::string>> written_;
};

}  // namespace

std::string help_text(const Subcommand& command, const std::string& path) {
  std::string text = wrapped_help(command.summary + ".", 0);
  text += fmt::format("\nUsage: {}\n", fmt::join(usage_lines(command, path), "\n       "));
  if (!command.description.empty()) text += "\n" + wrapped_help(command.description, 0);
  for (const HelpSection& section : help_sections(command)) text += section_text(section);
  if (!command.examples.empty()) text += fmt::format("\nExamples:\n  {}\n", fmt::join(command.examples, "\n  "));
  if (!command.subcommands.empty()) text += fmt::format("\n'{} COMMAND --help' lists a command's options.\n", path);
  return text;
}

std::string manual_page(const Subcommand& program, const std::string& version) {
  std::string page = fmt::format(".TH {0} 1 \"\" \"{0} {1}\"\n.nh\n.ad l\n.SH NAME\n{0} \\- {2}\n.SH DESCRIPTION\n",
                                 program.name, version, roff(program.summary));
  ManualWriter writer;
  for_each_subcommand(program, program.name, [&](const Subcommand& command, const std::string& path) {
    if (&command != &program) page += ".SS " + roff(path) + "\n";
    page += writer.entry(command, path);
    if (&command == &program) page += ".SH COMMANDS\n";
  });
  return page + ".SH EXIT STATUS\n0 when done, 1 when a check or an operation failed, 2 for bad usage or bad input.\n";
}

}  // namespace mapgen
