#include <array>
#include <climits>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "game/run/codec/hasher.hpp"
#include "game/run/codec/reader.hpp"
#include "game/run/codec/writer.hpp"
#include "tests/support/catch.hpp"

using namespace underweave;

namespace codec_test {

NAMED_ENUM(Hue, red, green, blue)

struct Bead {
  int id = 0;
  Point at;
  FIELDS(id, at)
  friend bool operator==(const Bead&, const Bead&) = default;
};

struct Sampler {
  int number = 7;
  bool yes = false;
  char letter = 'a';
  std::string text;
  Hue hue = Hue::red;
  Flags<Hue> hues;
  MonsterId monster;
  Topology topology;
  Rng rng;
  Layer<std::uint8_t> bytes;
  Layer<int> ints;
  std::vector<Bead> beads;
  std::vector<Point> points;
  std::vector<Direction> route;
  std::optional<Range> range;
  std::array<int, 3> triple{};
  FIELDS(number, yes, letter, text, hue, hues, monster, topology, rng, bytes, ints, beads, points, route, range, triple)
  friend bool operator==(const Sampler&, const Sampler&) = default;
};

NAMED_ENUM(LaterHue, violet, blue, crimson, green)

/// Sampler, some releases on: members have come, gone, moved, and changed their names and kinds.
struct LaterSampler {
  std::array<int, 3> triple{};
  int added = 42;
  std::string number = "now text";
  std::string words;
  LaterHue hue = LaterHue::violet;
  Flags<LaterHue> hues;
  MonsterId monster;
  std::vector<Range> range;
  FIELDS(triple, added, number, words, hue, hues, monster, range)
};

Content bestiary(const std::vector<std::string>& names) {
  Content content;
  for (const std::string& name : names) content.monsters.emplace_back().name = name;
  return content;
}

template <class T>
void change_list(std::vector<T>& list, const T& fresh, Rng& rng) {
  const int place = rng.below(static_cast<int>(list.size()) + 1);
  if (place == std::ssize(list) || rng.chance(30))
    list.insert(list.begin() + place, fresh);
  else if (rng.chance(50))
    list.erase(list.begin() + place);
  else if (rng.chance(70))
    list[place] = fresh;
  else
    rng.shuffle(list);
}

void change(Sampler& value, Rng& rng) {
  const int small = rng.between(-3, 3);
  const int any = rng.pick(std::array{INT_MIN, INT_MAX, small, 300});
  switch (rng.below(16)) {
    case 0: value.number = any; break;
    case 1: value.yes = !value.yes; break;
    case 2: value.letter = static_cast<char>(rng.below(256)); break;
    case 3: value.text = std::string(rng.below(200), value.letter); break;
    case 4: value.hue = static_cast<Hue>(rng.below(3)); break;
    case 5: value.hues.bits = rng.below(8); break;
    case 6: value.monster = small < 0 ? MonsterId{} : MonsterId{static_cast<std::uint16_t>(small % 3)}; break;
    case 7: value.topology = {{any, small}, small < 0 ? mapgen::Grid::hex : mapgen::Grid::square, value.yes}; break;
    case 8: value.rng(); break;
    case 9:
      if (value.bytes.empty() || rng.chance(10)) value.bytes.reset({rng.below(30), 3});
      for (std::uint8_t& cell : value.bytes) cell = rng.chance(10) ? static_cast<std::uint8_t>(small) : cell;
      break;
    case 10: value.ints.reset({small + 3, 2}, any); break;
    case 11: change_list(value.beads, {small, {any, 1}}, rng); break;
    case 12: change_list(value.points, {small, 0}, rng); break;
    case 13: change_list(value.route, static_cast<Direction>(small + 3), rng); break;
    case 14: value.range = small < 0 ? std::nullopt : std::optional(Range{small, any}); break;
    default: rng.pick(value.triple) = any;
  }
}

const Content& old_content() {
  static const Content content = bestiary({"eel", "rat", "moth"});
  return content;
}

/// Calls `visit(bytes, form, value)` for a whole value and then a long chain of patches.
template <class Visit>
void for_each_version(Visit&& visit) {
  Rng rng(1);
  Sampler before;
  for (int i = 0; i < 3000; ++i) {
    Sampler now = before;
    for (int changes = rng.below(6); changes > 0; --changes) change(now, rng);
    std::string bytes;
    const bool whole = i % 100 == 0;
    whole ? codec::append_whole(bytes, now) : codec::append_patch(bytes, before, now);
    visit(bytes, whole ? codec::Form::whole : codec::Form::patch, now);
    before = now;
  }
}

TEST_CASE("every kind of value comes back, whole or through any chain of patches") {
  const std::string schema = codec::describe_type<Sampler>(old_content());
  codec::Reader reader(schema, old_content(), {});
  Sampler read;
  for_each_version([&](const std::string& bytes, codec::Form form, const Sampler& value) {
    ByteReader in{bytes};
    reader.read_root(in, read, form);
    REQUIRE(read == value);
    REQUIRE(in.rest.empty());
  });
}

TEST_CASE("a later release reads by name, whatever it has added, dropped, moved or renamed") {
  const std::string schema = codec::describe_type<Sampler>(old_content());
  const Content content = bestiary({"newt", "rat", "pike"});
  const std::vector<Rename> renames{{"monsters", "eel", "lamprey"},
                                    {"monsters", "lamprey", "pike"},
                                    {"monsters", "moth", ""},
                                    {"enumerators", "red", "crimson"},
                                    {"fields", "text", "words"}};
  codec::Reader reader(schema, content, renames);
  constexpr std::array hues{LaterHue::crimson, LaterHue::green, LaterHue::blue};
  constexpr std::array<MonsterId, 3> monsters{{{2}, {1}, {}}};
  LaterSampler read;
  for_each_version([&](const std::string& bytes, codec::Form form, const Sampler& value) {
    ByteReader in{bytes};
    reader.read_root(in, read, form);
    Flags<LaterHue> flags;
    value.hues.for_each([&](Hue hue) { flags.add(hues[static_cast<int>(hue)]); });
    REQUIRE((in.rest.empty() && read.triple == value.triple && read.words == value.text && read.hues == flags));
    REQUIRE((read.added == 42 && read.number == "now text" && read.hue == hues[static_cast<int>(value.hue)]));
    REQUIRE(read.monster == (value.monster ? monsters[value.monster.index] : MonsterId{}));
    REQUIRE(read.range == (value.range ? std::vector{*value.range} : std::vector<Range>{}));
  });
}

TEST_CASE("a name that is gone without a rename is listed, and refused only where it is used") {
  const std::string schema = codec::describe_type<Sampler>(old_content());
  const Content content = bestiary({"rat", "moth"});
  const std::vector<Rename> circle{{"monsters", "eel", "pike"}, {"monsters", "pike", "eel"}, {"items", "eel", "rat"}};
  codec::Reader reader(schema, content, circle);
  const std::string today = codec::describe_type<Sampler>(content);
  CHECK(reader.lost_names(codec::parse_schema(today)) == std::vector<std::string>{"monsters: eel"});
  const auto read_with = [&](std::uint16_t monster) {
    std::string bytes;
    codec::append_whole(bytes, Sampler{.monster = {monster}});
    ByteReader in{bytes};
    Sampler value;
    return error_of([&] { reader.read_root(in, value, codec::Form::whole); });
  };
  CHECK(read_with(1).empty());
  CHECK(mentions(read_with(0), "'eel' among its monsters"));
}

TEST_CASE("a changed schema or value is read or refused, never worse") {
  const std::string schema = codec::describe_type<Sampler>(old_content());
  Rng rng(2);
  Sampler base;
  int refused = 0;
  for_each_version([&](std::string bytes, codec::Form form, const Sampler& value) {
    std::string its_schema = schema;
    std::string& target = rng.chance(30) ? its_schema : bytes;
    char& victim = rng.pick(target);
    victim = static_cast<char>(rng.below(rng.chance(50) ? 8 : 256));
    try {
      ByteReader in{bytes};
      codec::Reader(its_schema, old_content(), {}).read_root(in, base, form);
    } catch (const mapgen::BadInput&) {
      ++refused;
    }
    base = value;
  });
  CHECK(refused > 500);
}

TEST_CASE("values hash alike only if they are alike, on every machine", "[golden]") {
  std::set<std::string> values;
  std::set<std::uint64_t> hashes;
  std::uint64_t all = 0;
  for_each_version([&](const std::string&, codec::Form, const Sampler& value) {
    std::string whole;
    codec::append_whole(whole, value);
    values.insert(whole);
    hashes.insert(codec::hash_of(value));
    all = mapgen::hash_bytes(whole, all + codec::hash_of(value));
  });
  CHECK(hashes.size() == values.size());
  CHECK(mapgen::hash_text(all) == "26020fbab7d36b36");
}

}  // namespace codec_test
