#include "mapgen/core/jobs.hpp"

#include <atomic>
#include <stdexcept>

#include "tests/support/catch.hpp"

using namespace mapgen;

TEST_CASE("seeds are delivered in order, up to the very last seed") {
  const int jobs = GENERATE(1, 2, 7);
  const SeedRange seeds = GENERATE(SeedRange{5, 5}, SeedRange{0, 20'000}, SeedRange{UINT64_MAX - 99, UINT64_MAX});
  std::uint64_t count = 0;
  bool in_order = true;
  for_each_seed(
      seeds, jobs, [](std::uint64_t seed) { return ~seed; },
      [&](std::uint64_t seed, std::uint64_t made) {
        in_order = in_order && seed == seeds.first + count && made == ~seed;
        ++count;
      });
  CHECK(in_order);
  CHECK(count == seeds.last - seeds.first + 1);
}

TEST_CASE("an error in an endless range comes after every earlier seed, with little made beyond it") {
  const int jobs = GENERATE(1, 3);
  std::atomic<int> made = 0;
  int delivered = 0;
  const auto make = [&](std::uint64_t seed) {
    ++made;
    return seed == 5000 ? throw std::runtime_error("5000") : 0;
  };
  CHECK(error_of([&] { for_each_seed({0, UINT64_MAX}, jobs, make, [&](std::uint64_t, int) { ++delivered; }); }) ==
        "5000");
  CHECK(delivered == 5000);
  CHECK(made < 25'000);
}
