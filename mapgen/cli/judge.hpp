#pragma once

#include <string>

#include "mapgen/core/options.hpp"
#include "mapgen/export/read.hpp"
#include "mapgen/pipeline/registry.hpp"

namespace mapgen::cli {

struct JudgeRequest {
  /// "-" is standard input.
  std::string file;
  ReadOptions reading;
};

Options describe(JudgeRequest& request);

/// Says whether each map in the file is sound, and shows where one is not. Returns the exit status.
int judge_file(const JudgeRequest& request, const Registry& registry);

}  // namespace mapgen::cli
