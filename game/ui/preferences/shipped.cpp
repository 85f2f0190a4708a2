#include "game/ui/preferences/shipped.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/content/content.hpp"
#include "game/content/packed.hpp"
#include "mapgen/core/text.hpp"

namespace underweave {

std::vector<std::string> shipped_names(std::string_view folder) {
  const std::string prefix = fmt::format("{}/", folder);
  std::vector<std::string> names;
  for (const mapgen::TextFile& file : shipped_files())
    if (file.path.starts_with(prefix))
      names.emplace_back(file.path.substr(prefix.size(), file.path.rfind('.') - prefix.size()));
  return names;
}

std::vector<mapgen::Node> shipped_chain(std::string_view folder, std::string_view name) {
  std::vector<mapgen::Node> chain;
  const auto files = packed_files();
  for (std::string next(name); !next.empty(); next = chain.front().string_or("extends", "")) {
    const auto file = std::ranges::find(files, fmt::format("{}/{}.toml", folder, next), &mapgen::TextFile::path);
    if (file == files.end())
      throw mapgen::BadInput(fmt::format("there is no '{}' among the {}; {}", mapgen::printable(next), folder,
                                         mapgen::suggestion(next, shipped_names(folder))));
    chain.insert(chain.begin(), unpack_document(*file));
  }
  return chain;
}

}  // namespace underweave
