// Keeps the fuzzers useful between their runs: one whose samples are refused reaches little.

#include <algorithm>

#include "tests/fuzz/entry.hpp"
#include "tests/fuzz/text_changes.hpp"
#include "tests/support/catch.hpp"

TEST_CASE("each fuzzer's samples are accepted, and changed ones are accepted or refused") {
  for (const auto& listed : fuzz::entries()) {
    const fuzz::Entry& entry = listed.second;
    INFO("entry " << listed.first);
    fuzz::Samples samples = entry.samples();
    REQUIRE(!samples.empty());
    mapgen::Rng rng(1);
    rng.shuffle(samples);
    samples.resize(std::min<std::size_t>(samples.size(), 30));
    for (const std::string& sample : samples) {
      INFO(sample);
      CHECK(error_of([&] { entry.read(sample); }) == no_fault);
    }
    for (int i = 0; i < 30; ++i) {
      const std::string& sample = rng.pick(samples);
      const std::string& donor = rng.pick(samples);
      const std::string changed = fuzz::changed_text(sample, donor, rng);
      INFO(changed);
      CHECK_NOTHROW(entry.accepts(changed));
    }
  }
}
