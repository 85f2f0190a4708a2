#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mapgen/core/document.hpp"

namespace underweave {

/// The names of the files in one folder of data/, without ".toml".
std::vector<std::string> shipped_names(std::string_view folder);

/// The named file, after the chain of files that it `extends`. Throws BadInput for a name that is not there.
std::vector<mapgen::Node> shipped_chain(std::string_view folder, std::string_view name);

}  // namespace underweave
