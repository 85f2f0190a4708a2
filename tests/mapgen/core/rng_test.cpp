#include "mapgen/core/rng.hpp"

#include <map>

#include "mapgen/core/seed.hpp"
#include "mapgen/core/text.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

TEST_CASE("draws are pinned, since Boost does not promise its distribution", "[golden]") {
  Rng rng(7);
  std::vector<int> draws;
  for (const int count : {2, 6, 100, 1000, 1'000'000, 2'000'000'000}) draws.push_back(rng.below(count));
  CHECK(draws == std::vector<int>{1, 5, 90, 873, 412348, 1092085322});
}

TEST_CASE("the first shuffles of neighbouring seeds are uniform") {
  std::map<std::vector<int>, int> counts;
  constexpr int seeds = 24'000;
  for (int seed = 0; seed < seeds; ++seed) {
    std::vector<int> order{0, 1, 2, 3};
    Rng(seed).shuffle(order);
    ++counts[order];
  }
  REQUIRE(counts.size() == 24);
  double chi_square = 0;
  for (const auto& entry : counts) chi_square += (entry.second - 1000.0) * (entry.second - 1000.0) / 1000;
  CHECK(chi_square < 49.7);  // The 99.9th percentile for 23 degrees of freedom.
}

TEST_CASE("a seed is a number or a phrase, whatever the spaces around it") {
  CHECK(Seed(" 007 ") == Seed(7));
  CHECK(Seed("18446744073709551615").value == UINT64_MAX);
  CHECK(Seed(" old moss\r\n") == Seed("old moss"));
  CHECK(Seed("old moss").value != Seed("old mass").value);
  CHECK(mentions(error_of([] { return Seed("  "); }), "empty"));
  CHECK(mentions(error_of([] { return SeedRange::parse("9..3"); }), "3..9"));
}

TEST_CASE("a user's text cannot drive the terminal") {
  CHECK(printable("a\x1b[2J\xc2\x9b\xffz \xc3\xa9") == "a?[2J??z \xc3\xa9");
}
