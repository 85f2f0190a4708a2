#pragma once

#include <cstdlib>
#include <string_view>

namespace mapgen {

/// A variable's value; empty if it is not set.
inline std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace mapgen
