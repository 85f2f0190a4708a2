#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "game/content/content.hpp"
#include "mapgen/core/document.hpp"
#include "mapgen/core/files.hpp"
#include "mapgen/core/text.hpp"

namespace underweave {
namespace {

constexpr std::size_t max_mod_files = 1000;
constexpr std::size_t max_mod_bytes = 8 << 20;

}  // namespace

std::vector<ModFile> read_mod_folder(const std::string& folder) {
  namespace fs = std::filesystem;
  const auto refuse = [&](std::string_view cause) {
    throw mapgen::BadInput(fmt::format("cannot use the content folder {}: {}", mapgen::printable(folder), cause));
  };
  std::vector<ModFile> mods;
  std::size_t bytes = 0;
  std::error_code error;
  for (fs::recursive_directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
    const std::string path = at->path().lexically_relative(folder).generic_string();
    if (at->path().filename().string().starts_with('.')) {
      at.disable_recursion_pending();
    } else if (is_content_path(path) && at->is_regular_file()) {
      mods.push_back({path, mapgen::read_file(at->path().string(), mapgen::max_document_bytes)});
      bytes += mods.back().text.size();
      if (mods.size() > max_mod_files || bytes > max_mod_bytes) refuse("the limit is 1,000 files and 8 MB in all");
    }
  }
  if (error) refuse(error.message());
  if (mods.empty()) refuse("it holds no .toml files");
  std::ranges::sort(mods, {}, &ModFile::path);
  return mods;
}

}  // namespace underweave
