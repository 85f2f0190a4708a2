#include "game/ui/preferences/notebook.hpp"

#include <filesystem>
#include <fstream>
#include <utility>

#include "mapgen/core/text.hpp"

namespace underweave {

Notebook::Notebook(std::string path) : path_(std::move(path)) {
  std::ifstream file(path_);
  for (std::string line; std::getline(file, line);) entries_.emplace(mapgen::trimmed(line));
}

void Notebook::add(std::string_view entry) {
  if (has(entry)) return;
  entries_.emplace(entry);
  if (path_.empty()) return;
  std::error_code ignored;
  std::filesystem::create_directories(std::filesystem::path(path_).parent_path(), ignored);
  std::ofstream(path_, std::ios::app) << entry << '\n';
}

}  // namespace underweave
