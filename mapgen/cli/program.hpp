#pragma once

#include "mapgen/pipeline/registry.hpp"

namespace mapgen::cli {

/// The whole of the mapgen program, with a command for each generator in the registry. Returns the exit status.
int run_mapgen(const Registry& registry, int argc, const char* const* argv);

}  // namespace mapgen::cli
