#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "game/ui/pages/settings_page.hpp"
#include "game/ui/preferences/shipped.hpp"
#include "mapgen/core/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scripted_console.hpp"

using namespace underweave;

namespace {

struct ConfigFile {
  explicit ConfigFile(std::string_view text) { mapgen::write_file(path, text); }
  ConfigFile(const ConfigFile&) = delete;
  ConfigFile& operator=(const ConfigFile&) = delete;
  ~ConfigFile() { std::filesystem::remove(path); }
  std::string text() const { return mapgen::read_file(path, 10000); }

  std::string path = std::filesystem::temp_directory_path() / ("underweave-config-" + std::to_string(getpid()));
};

std::string settings_error(std::string_view text) {
  return error_of([&] { parse_settings({"config.toml", text}); });
}

}  // namespace

TEST_CASE("every preset gives every action a key, and moves with the arrows and the keypad") {
  for (const std::string& preset : shipped_names("keys")) {
    INFO(preset);
    const KeyMap keys(preset);
    for (int i = 0; i < action_count; ++i) CHECK_FALSE(keys.keys(static_cast<Action>(i)).empty());
    CHECK(keys.action(Key{key::left}) == Action::west);
    CHECK(keys.action(Key{'9'}) == Action::north_east);
    CHECK(keys.action(Key{'.'}) == Action::wait);
  }
  CHECK(KeyMap("vi").action(Key{'y'}) == Action::north_west);
  CHECK(KeyMap("wasd").action(Key{'s'}) == Action::south);
  CHECK(KeyMap("colemak").action(Key{'i'}) == Action::east);
  CHECK(KeyMap("dvorak").action(Key{'d'}) == Action::west);
}

TEST_CASE("a player's binding takes its key from the preset") {
  const Settings settings = parse_settings({"", "[bindings]\nexplore = [\"x\", \"F2\"]\nwait = 0\ncommands = []"});
  const KeyMap keys(settings.keys, settings.bindings);
  CHECK(keys.action(Key{'x'}) == Action::explore);
  CHECK(keys.action(Key{'0'}) == Action::wait);
  CHECK_FALSE(keys.action(Key{'o'}));
  CHECK(keys.action(Key{key::enter}) == Action::commands);
}

TEST_CASE("every theme's words can be read on its papers") {
  for (const std::string& name : shipped_names("themes")) {
    INFO(name);
    const Theme theme = load_theme(name);
    for (const Colour paper : {theme.paper, theme.panel, theme.selection})
      for (const Colour ink :
           {theme.text, theme.faint, theme.accent, theme.key, theme.good, theme.bad, theme.danger, theme.story})
        CHECK(std::abs(mapgen::brightness(ink) - mapgen::brightness(paper)) >= 70);
    for (const BuilderLook& look : theme.builders) CHECK(look.walls.size() >= 2);
  }
}

TEST_CASE("settings read alike however the file was saved") {
  const Settings settings = parse_settings({"", "\xef\xbb\xbf\r\n  theme = 'Light' \r\ncolours = 16\r\nmouse = false"});
  CHECK(settings == Settings{.theme = "light", .mouse = false, .colours = mapgen::ColourDepth::sixteen});
}

TEST_CASE("a mistake in the settings names its line and the way out") {
  CHECK(mentions(settings_error("\ntheme = \"lihgt\""), "config.toml:2: "));
  CHECK(mentions(settings_error("\ntheme = \"lihgt\""), "'light'"));
  CHECK(mentions(settings_error("hints = true\nmouze = true"), "config.toml:2: "));
  CHECK(mentions(settings_error("[bindings]\nlook = \"Hyper-x\""), "config.toml:2: 'Hyper-x' is not a key"));
  CHECK(mentions(settings_error("[bindings]\nlook = \"x\"\npack = \"x\""),
                 "config.toml:3: the key x is already bound to look"));
  CHECK(mentions(settings_error("[bindings]\nlook = \"Ctrl-c\""), "cannot be bound"));
}

TEST_CASE("saving changes only what changed") {
  const ConfigFile file(
      "# Mine\r\ntheme = \"light\"  # for daytime\r\n\r\n[bindings]\r\nlook = \"#\" # hash\r\npack = \"I\"");
  const Settings before = load_settings(file.path);
  Settings after = before;
  after.theme = "plain";
  after.hints = false;
  after.bindings = {{Action::explore, {Key{'"'}}}, {Action::look, {Key{'\\'}}}};
  save_settings(file.path, before, after);
  CHECK(file.text() ==
        "# Mine\r\ntheme = \"plain\"  # for daytime\r\nhints = false\r\n\r\n[bindings]\r\nexplore = ['\"']\r\nlook = "
        "['\\'] # hash\r\n");
  CHECK(load_settings(file.path) == after);
}

TEST_CASE("a value that spans lines, or a table written another way, is saved too") {
  const ConfigFile file(GENERATE("[bindings]\nlook = [\n  \"x\", # usual\n  \"]\",\n]\npack = \"I\"\n",
                                 "bindings = { look = \"x\", pack = \"I\" }\n",
                                 "bindings.look = \"x\"\nbindings.pack = \"I\"\n"));
  const Settings before = load_settings(file.path);
  Settings after = before;
  after.mouse = false;
  after.bindings = {{Action::explore, {Key{'O'}}}, {Action::pack, {Key{'I'}}}, {Action::look, {Key{'L'}}}};
  save_settings(file.path, before, after);
  CHECK(load_settings(file.path) == after);
}

TEST_CASE("the settings screen writes the file, and leaves a broken one alone") {
  const std::string text = GENERATE("", "theme = oops\n");
  const ConfigFile file(text);
  ScriptedConsole console("Right");
  Ui ui(console, {}, {.config = file.path});
  edit_settings(ui);
  CHECK(ui.settings().theme == "high-contrast");
  CHECK(file.text() == (text.empty() ? "theme = \"high-contrast\"\n" : text));
  CHECK(mentions(console.text(), "Not saved") == !text.empty());
}

TEST_CASE("a key is rebound in the game") {
  ScriptedConsole console("Up Enter l o o k Enter F5 Esc Esc");
  Ui ui(console);
  edit_settings(ui);
  CHECK(ui.keys().action(Key{key::f1 + 4}) == Action::look);
  CHECK(ui.with_keys("{look} looks").plain() == "F5 looks");
}
