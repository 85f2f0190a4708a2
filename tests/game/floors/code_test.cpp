#include "game/floors/code.hpp"

#include "game/floors/build.hpp"
#include "game/floors/report.hpp"
#include "mapgen/core/text.hpp"
#include "tests/support/catch.hpp"

namespace underweave {
namespace {

std::string code_refusal(std::string_view code, const Content& content = shipped_content()) {
  return error_of([&] { parse_floor_code(content, code); });
}

Content with_tougher_rats(int health) {
  return load_content({{"mod.toml", "[[monsters]]\nname = 'thread rat'\nhealth = " + std::to_string(health)}});
}

TEST_CASE("a code gives back its seed and depth") {
  Rng rng(1);
  for (const std::uint64_t seed :
       {std::uint64_t{0}, std::uint64_t{31}, std::uint64_t{32}, rng(), rng(), ~std::uint64_t{0}})
    for (int depth = 1; depth <= last_depth; ++depth) {
      const FloorAddress address = parse_floor_code(shipped_content(), floor_code(shipped_content(), seed, depth));
      CHECK(address.seed.value == seed);
      CHECK(address.depth == depth);
    }
  CHECK(floor_code(shipped_content(), 7, 3) == "1-7-3-D");
  CHECK(floor_code(shipped_content(), 999'999'999, 16).size() <= 13);
}

TEST_CASE("a phrase has the floors and the codes of its number") {
  const Content& content = shipped_content();
  const mapgen::Seed phrase("a stitch in time");
  for (int depth = 1; depth <= floors_per_act; ++depth) {
    const FloorAddress address = parse_floor_code(content, floor_code(content, phrase, depth));
    CHECK(floor_json(content, phrase, build_floor(content, phrase, depth)) ==
          floor_json(content, address.seed, build_floor(content, address.seed, address.depth)));
  }
}

TEST_CASE("a code forgives case, spaces and letters that look like digits") {
  const std::string code = floor_code(shipped_content(), 32 * 32 * 10 + 1, 10);
  REQUIRE(code.starts_with("1-A01-10-"));
  const std::string check = mapgen::lowercase(code.substr(code.size() - 1));
  for (const std::string start : {"1-a01-10-", "  1 - A 01 - 10 - ", "1 a01  10 ", "l-aOI-1o-", "\t1-A01-10-"}) {
    const FloorAddress address = parse_floor_code(shipped_content(), start + check + " \r\n");
    CHECK(floor_code(shipped_content(), address.seed, address.depth) == code);
  }
}

TEST_CASE("no single slip in a code gives another floor") {
  const std::string code = floor_code(shipped_content(), 123'456'789, 12);
  for (std::size_t i = 0; i < code.size(); ++i) {
    for (const char wrong : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ-")) {
      std::string slip = code;
      slip[i] = wrong;
      INFO(slip);
      CHECK(code_refusal(slip).empty() == (slip == code));
    }
    std::string swapped = code;
    std::swap(swapped[i], swapped[(i + 1) % code.size()]);
    INFO(swapped);
    CHECK(code_refusal(swapped).empty() == (swapped == code));
  }
}

TEST_CASE("a code that cannot be played here says why") {
  CHECK(mentions(code_refusal("2-7-3-D"), "generation version 2"));
  CHECK(mentions(code_refusal("1-7-3-E"), "mistake"));
  for (const char* nonsense :
       {"", "-", "7", "1-7-3", "1--3-D", "1-7-0-D", "1-7-17-D", "1-ZZZZZZZZZZZZZZ-3-D", "1-\x1b[2J-3-D"})
    CHECK(mentions(code_refusal(nonsense), "is not a floor code"));
  CHECK(!mentions(code_refusal("\x1b[2J"), "\x1b"));

  const Content modded = with_tougher_rats(9);
  const std::string code = floor_code(modded, 7, 3);
  CHECK(code_refusal(code, modded).empty());
  CHECK(mentions(code_refusal(code), "modded game"));
  CHECK(mentions(code_refusal(code, with_tougher_rats(10)), "other mods"));
  CHECK(mentions(code_refusal("1-7-3-D", modded), "without mods"));
}

}  // namespace
}  // namespace underweave
