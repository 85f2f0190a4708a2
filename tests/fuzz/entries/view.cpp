#include "tests/fuzz/entry.hpp"
#include "tests/support/tampering.hpp"

namespace fuzz {

const Listed view_edits("view",
                        {underweave::testing::untampered_moments, underweave::testing::try_tampered_view, false});

}  // namespace fuzz
