#include "tests/fuzz/entry.hpp"
#include "tests/support/tampering.hpp"

namespace fuzz {

const Listed world_edits("world",
                         {underweave::testing::untampered_moments, underweave::testing::try_tampered_world, false});

}  // namespace fuzz
