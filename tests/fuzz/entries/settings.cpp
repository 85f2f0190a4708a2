#include "game/ui/preferences/settings.hpp"

#include "tests/fuzz/entry.hpp"

// Settings with their key bindings, which are read as the shipped key maps are, and the editing of their file.

namespace fuzz {
namespace {

Samples settings_samples() {
  Samples samples = examples_in("docs/playing.md");
  samples.emplace_back("\xef\xbb\xbf# mine\r\ncolours = 16 # few\r\nbindings = { rest = ['#', \"\\\"\"], wait = 5 }");
  samples.emplace_back(
      "hints = false\nbindings.look = [\n  'Shift-F2', # one\n  'alt+]',\n]\n\"theme\" = '''plain'''\n");
  return samples;
}

void read_settings(std::string_view input) {
  using namespace underweave;
  const Settings before = parse_settings({"config.toml", input});
  const KeyMap key_map(before.keys, before.bindings);
  Settings after = before;
  Rng rng(input.size());
  for (const Setting& setting : all_settings())
    if (rng.chance(50)) setting.set(after, rng.below(static_cast<int>(setting.choices.size())));
  if (!after.bindings.empty() && rng.chance(50)) after.bindings.pop_back();
  if (after.bindings.empty()) after.bindings.push_back({Action::rest, {Key{'\''}, Key{'"'}, Key{'\\'}}});
  after.bindings.front().keys.push_back({.code = mapgen::key::f1, .shift = true, .ctrl = true, .alt = true});
  try {
    expect(parse_settings({"config.toml", edited_settings({"config.toml", input}, before, after)}) == after,
           "an edited file says what was asked");
  } catch (const mapgen::BadInput& error) {
    expect(std::string_view(error.what()).contains("already bound"), "a sound file can be edited");
  }
}

const Listed settings_file("settings", {settings_samples, read_settings});

}  // namespace
}  // namespace fuzz
