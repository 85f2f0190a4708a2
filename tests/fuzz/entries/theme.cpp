#include "game/ui/preferences/theme.hpp"

#include "game/content/content.hpp"
#include "tests/fuzz/entry.hpp"

namespace fuzz {
namespace {

Samples theme_samples() {
  Samples samples;
  for (const mapgen::TextFile& file : underweave::shipped_files())
    if (file.path.starts_with("themes/")) samples.emplace_back(file.text);
  return samples;
}

void read_theme(std::string_view input) {
  static const underweave::Theme base = underweave::load_theme("dark");
  underweave::Theme theme = base;
  underweave::read_theme(mapgen::parse_document({"theme.toml", input}), theme);
  for (const int percent : {0, 37, 100})
    for (const auto* ramp : {&theme.thread, &theme.chart.land, &theme.builders[0].walls, &theme.builders[1].ground})
      theme.adapted({theme.ink(underweave::along(*ramp, percent)), theme.panel});
}

const Listed theme_file("theme", {theme_samples, read_theme});

}  // namespace
}  // namespace fuzz
