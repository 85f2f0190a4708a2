#include "tests/fuzz/entry.hpp"
#include "tests/support/tampering.hpp"

namespace fuzz {
namespace {

/// No edits, for each use of the file.
Samples run_file_samples() { return {"", "a", "ab"}; }

const Listed run_file("run_file", {run_file_samples, underweave::testing::try_run_file_or_edits, false});

}  // namespace
}  // namespace fuzz
