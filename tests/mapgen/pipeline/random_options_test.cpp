// Whatever the options, a generator or a recipe gives a sound map or a clear refusal. The options are drawn from what
// the registry says that each takes, so a new generator, step or option is tried without a change here.

#include <fmt/format.h>

#include <array>

#include "mapgen/core/text.hpp"
#include "mapgen/mapgen.hpp"
#include "tests/mapgen/rooms/oracles.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

namespace {

/// The least, a little more, either side of a word of 64 cells, or anything modest.
int drawn_side(int least, int most, Rng& rng) {
  const int near_least = least + rng.between(1, 4);
  const int near_word = rng.between(62, 66);
  const int modest = least + rng.below(40);
  return std::clamp(rng.pick(std::array{least, near_least, near_word, modest, modest, modest}), least, most);
}

Size size_in(std::string_view text) {
  const auto sides = split_text(text, 'x');
  return {parse_number<int>(sides.at(0)).value_or(0), parse_number<int>(sides.at(1)).value_or(0)};
}

/// Draws the values of one map's options, as they would be typed.
struct OptionDice {
  Rng rng;
  /// The last that was drawn.
  Size size{9, 5};

  std::string one_of(const std::vector<std::string>& values) { return rng.pick(values); }

  std::string size_within(std::string_view range) {
    const Size least = size_in(range.substr(0, range.find('.')));
    const Size most = size_in(range.substr(range.rfind('.') + 1));
    size = {drawn_side(least.width, most.width, rng), drawn_side(least.height, most.height, rng)};
    return fmt::format("{}x{}", size.width, size.height);
  }

  std::string areas() {
    std::vector<int> parts{size.area()};
    for (int cuts = rng.below(rng.chance(80) ? 5 : 26); cuts > 0; --cuts)
      if (int& part = rng.pick(parts); part > 1) {
        const int taken = rng.between(1, part - 1);
        part -= taken;
        parts.push_back(taken);
      }
    return fmt::format("{}", fmt::join(parts, ":"));
  }

  std::string place() {
    const int reach = rng.chance(80) ? 24 : 1'000'000'000;
    const std::array at{rng.between(-reach / 8, reach), rng.between(-reach / 8, reach)};
    return fmt::format("{}", fmt::join(at, ","));
  }

  std::string number(const Option& option) {
    const int low = std::stoi(option.takes);
    const int high = std::stoi(option.takes.substr(option.takes.rfind('.') + 1));
    if (option.name == "radius" || rng.chance(30)) return std::to_string(std::min(high, low + rng.below(6)));
    return oracles::drawn_number(option, rng);
  }

  std::string value_for(const Option& option) {
    const std::string& takes = option.takes;
    if (takes.empty()) return one_of({"false", "true"});
    if (option.name == "size") return size_within(takes);
    if (takes == "A:B:...") return areas();
    if (mentions(takes, "..")) return number(option);
    if (mentions(takes, "|")) {
      const std::string choice(rng.pick(split_text(takes, '|')));
      return choice == "N" ? std::to_string(rng.below(200)) : choice;
    }
    if (takes == "X,Y") return place();
    if (takes == "TILE") return one_of({"floor", "wall", "water", "door", "bridge", "<", ">", "A"});
    if (takes == "TILES") return one_of({"", ".", "#", "~", ".#", ",+", "<>", "A"});
    if (takes == "NAME") return one_of({"thing", "thing", "entrance", "exit"});
    if (takes == "TEXT") return one_of({".", "<", "<.>", "~~~\n~>~\n~~~", "#+#\n#.#\n###", "##+##\n#.A.#\n## ##"});
    if (takes != "FILE") FAIL("value_for() needs a way to draw " << takes << ", for --" << option.name);
    return option.name == "tiles" ? "docs/generators/pipes.toml" : "docs/generators/prefabs.toml";
  }

  /// Some of the options, and always those whose default would be large or could not work.
  std::vector<std::pair<std::string, std::string>> values_for(const Options& options) {
    const int share = rng.pick(std::array{25, 60, 100});
    std::vector<std::pair<std::string, std::string>> values;
    for (const Option& option : options)
      if (mentions(" size radius areas rows ", " " + option.name + " ") ||
          rng.chance(option.takes == "FILE" ? 50 : share))
        values.emplace_back(option.name, value_for(option));
    // An island takes a radius or a size, and refuses both.
    if (values.size() > 1 && values[0].first == "radius" && values[1].first == "size" && rng.chance(90))
      values.erase(values.begin() + rng.below(2));
    return values;
  }

  std::string step(const Registry::Entry& entry, Size whole) {
    std::string text = fmt::format("[[step]]\nuse = \"{}\"\n", entry.name);
    size = whole;
    if (rng.chance(20)) {
      size = {rng.between(1, whole.width), rng.between(1, whole.height)};
      const Point corner{rng.between(0, whole.width - size.width), rng.between(0, whole.height - size.height)};
      text += fmt::format("area = [{}, {}, {}, {}]\n", corner.x, corner.y, size.width, size.height);
    }
    for (const auto& [name, value] : values_for(step_options(entry.create())))
      text += fmt::format("{} = {}\n", name, json_string(value));
    return text;
  }

  /// The top of a recipe, and then its steps: `entry`, with up to three of any kind on either side.
  std::vector<std::string> recipe_around(const Registry::Entry& entry) {
    std::string top = fmt::format("size = \"{}\"\n", size_within(rng.chance(30) ? "1x1..99x99" : "24x20..99x99"));
    top += fmt::format("grid = \"{}\"\n", rng.chance(35) ? "hex" : "square");
    top += fmt::format("wrap = {}\n[[tile]]\nchar = \"A\"\nname = \"altar\"\nwalkable = false\n", rng.chance(25));
    std::vector parts{top};
    const Size whole = size;
    const Registry& all = Registry::standard();
    const auto add_any = [&] {
      for (int count = rng.below(4); count > 0; --count) parts.push_back(step(rng.pick(all.entries()), whole));
    };
    if (!entry.generator && rng.chance(70)) parts.push_back(step(all.find(one_of({"caves", "rooms"})), whole));
    add_any();
    parts.push_back(step(entry, whole));
    add_any();
    return parts;
  }
};

/// A large split has millions of frames, so this stops watching after a while.
bool same_when_watched(const std::function<Map(const Watcher&)>& make, const Map& map) {
  struct SeenEnough {};
  int frames = 0;
  try {
    return map == make([&](const Frame&) {
             if (++frames > 500) throw SeenEnough{};
           });
  } catch (const SeenEnough&) {
    return true;
  }
}

/// Why it made no map, if it made none. A refusal must be one sentence that says something.
std::optional<std::string> refusal_of(const std::function<Map(const Watcher&)>& make,
                                      const std::function<void(const Map&)>& judge) {
  try {
    const Map map = make({});
    judge(map);
    const Map reread = read_maps({"map.json", to_json(map)}).at(0);
    CHECK((reread.tiles == map.tiles && reread.markers == map.markers));
    if (map.seed.value % 4 == 0) CHECK(same_when_watched(make, map));
    return std::nullopt;
  } catch (const BadInput& refusal) {
    std::string reason = refusal.what();
    INFO(reason);
    CHECK((reason.size() > 20 && !mentions(reason, "\n")));
    return reason;
  } catch (const std::exception& fault) {
    FAIL_CHECK(fault.what());
    return "";
  }
}

bool try_generator(const Registry::Entry& entry, int seed) {
  const Operation operation = entry.create();
  const auto values = OptionDice{Rng(seed).stream(entry.name)}.values_for(operation.options);
  std::string command = fmt::format("mapgen {} --seed {}", entry.name, seed);
  for (const auto& [name, value] : values) command += fmt::format(" \\\n--{}='{}'", name, value);
  INFO(command);
  return !refusal_of(
      [&](const Watcher& watcher) {
        for (const auto& value : values) set_option(operation.options, value.first, value.second);
        return operation.make(seed, watcher);
      },
      [&](const Map& map) {
        CHECK(operation.fault(map).value_or("") == no_fault);
        if (map.marker("entrance")) CHECK(oracles::sound(map));
      });
}

/// Leaves out each step that is refused, so that the rest are still tried together. Whether `entry` is among them.
bool try_recipe(const Registry::Entry& entry, int seed) {
  std::vector<std::string> parts = OptionDice{Rng(seed).stream(entry.name, 1)}.recipe_around(entry);
  for (;;) {
    const std::string text = fmt::format("{}", fmt::join(parts, ""));
    INFO("printf %s '\n" << text << "' > random.toml; mapgen recipe random.toml --seed " << seed);
    const auto refusal = refusal_of(
        [&](const Watcher& watcher) { return load_recipe(parse_document({"random.toml", text})).make(seed, watcher); },
        [](const Map& map) { CHECK(oracles::sound(map)); });
    if (!refusal) return mentions(text, fmt::format("use = \"{}\"", entry.name));
    if (refusal->empty()) return false;
    REQUIRE(refusal->starts_with("random.toml:"));
    auto blamed = parts.begin();
    for (int line = std::stoi(refusal->substr(refusal->find(':') + 1)); line > std::ranges::count(*blamed, '\n');)
      line -= static_cast<int>(std::ranges::count(*blamed++, '\n'));
    if (blamed == parts.begin()) return false;
    parts.erase(blamed);
  }
}

void try_random_options(int first_seed, int count) {
  for (const Registry::Entry& entry : Registry::standard().entries()) {
    int maps = 0;
    int recipes = 0;
    for (int seed = first_seed; seed < first_seed + count; ++seed) {
      if (entry.generator && try_generator(entry, seed)) ++maps;
      if (try_recipe(entry, seed)) ++recipes;
    }
    // Refusing everything would pass the checks above.
    CAPTURE(entry.name);
    CHECK((!entry.generator || maps >= count / 4));
    CHECK(recipes >= count / 20);
  }
}

}  // namespace

TEST_CASE("random options give a sound map or a clear refusal") { try_random_options(1, 12); }

// --rng-seed N chooses other seeds.
TEST_CASE("many more random options do too", "[.][random-options]") {
  constexpr int count = 300;
  const int round = GENERATE(take(1, random(1, 1'000'000)));
  try_random_options(round * count, count);
}
