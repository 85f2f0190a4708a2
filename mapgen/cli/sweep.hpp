#pragma once

#include <optional>

#include "mapgen/cli/source.hpp"

namespace mapgen::cli {

struct SweepRequest {
  std::optional<Seed> seed;
  std::optional<SeedRange> seeds = SeedRange{1, 1000};
  int jobs = 1;
};

Options describe(SweepRequest& request);

/// Makes and judges the map of every seed, printing a command for each that fails. Returns the exit status.
int sweep(const Source& source, const SweepRequest& request);

}  // namespace mapgen::cli
