#pragma once

#include <string_view>

namespace mapgen {

/// A file's name, for messages, and what it holds.
struct TextFile {
  std::string_view path;
  std::string_view text;
};

}  // namespace mapgen
