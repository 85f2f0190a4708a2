#include "mapgen/commands/subcommand.hpp"

#include "mapgen/core/jobs.hpp"

namespace mapgen {

Options Subcommand::all_options() const {
  Options all = options;
  for (const OptionGroup& group : groups) all.append_range(group.options);
  return all;
}

std::optional<char> Subcommand::short_flag(const Option& option) const {
  for (const auto& [letter, long_name] : short_flags)
    if (long_name == option.name) return letter;
  return std::nullopt;
}

void for_each_subcommand(const Subcommand& command, const std::string& path,
                         const std::function<void(const Subcommand&, const std::string&)>& visit) {
  visit(command, path);
  for (const Subcommand& below : command.subcommands) for_each_subcommand(below, path + " " + below.name, visit);
}

Option seed_option(std::optional<Seed>& field, std::string help) {
  return {"seed", std::move(help), "S", [&field] { return field ? field->text : ""; },
          [&field](std::string_view typed) { field = Seed(typed); }};
}

Option seeds_option(std::optional<SeedRange>& field, std::string help) {
  return {"seeds", std::move(help), "A..B",
          [&field] { return field ? std::to_string(field->first) + ".." + std::to_string(field->last) : ""; },
          [&field](std::string_view typed) { field = SeedRange::parse(typed); }};
}

Option jobs_option(int& jobs) {
  jobs = default_jobs();
  Option option = number_option("jobs", jobs, 1, 1024, "Threads; never changes the output");
  option.get = [] { return "one for each core"; };
  return option;
}

}  // namespace mapgen
