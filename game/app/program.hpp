#pragma once

namespace underweave {

/// The whole program. Returns its exit status.
int run_underweave(int argc, const char* const* argv);

}  // namespace underweave
