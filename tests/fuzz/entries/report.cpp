#include "game/run/report.hpp"

#include "tests/fuzz/entry.hpp"

// A report's wrapping alone; `run_file` has what is inside it.

namespace fuzz {
namespace {

Samples report_samples() { return {underweave::report_text("not a run", 3, "a terminal")}; }

void read_report(std::string_view input) { underweave::unwrap_report(std::string(input)); }

const Listed report("report", {report_samples, read_report});

}  // namespace
}  // namespace fuzz
