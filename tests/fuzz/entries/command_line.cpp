#include "mapgen/commands/parse.hpp"
#include "mapgen/core/text.hpp"
#include "tests/fuzz/entry.hpp"
#include "tests/fuzz/registry.hpp"

// An input is a generator's name and then its words, a line to each.

namespace fuzz {
namespace {

Samples command_line_samples() {
  Samples samples;
  for (const mapgen::Registry::Entry& entry : registry_without_files().entries()) {
    std::string text = entry.name + "\n--seed\na phrase\n--seeds=1..20\n-j\n2";
    for (const mapgen::Option& option : entry.create().options)
      if (!option.get().empty()) text += "\n--" + option.name + "=" + option.get();
    samples.push_back(text + "\n--\nrest");
  }
  return samples;
}

void read_command_line(std::string_view input) {
  const auto lines = mapgen::split_text(input, '\n');
  const mapgen::Operation operation = registry_without_files().find(lines.at(0)).create();
  std::optional<mapgen::Seed> seed;
  std::optional<mapgen::SeedRange> seeds;
  int jobs = 1;
  std::string rest;
  const mapgen::Subcommand command{
      .arguments = {{"REST", "", &rest, false, true}},
      .options = operation.options,
      .groups = {{"", {mapgen::seed_option(seed, ""), mapgen::seeds_option(seeds, ""), mapgen::jobs_option(jobs)}}},
      .short_flags = {{'j', "jobs"}}};
  mapgen::parse_command_line(command, "fuzz", std::vector<std::string>(lines.begin() + 1, lines.end()), {});
  if (seed) expect(mapgen::Seed(seed->text).value == seed->value, "a seed's text gives the seed again");
}

const Listed command_line("command_line", {command_line_samples, read_command_line});

}  // namespace
}  // namespace fuzz
