#pragma once

#include <span>
#include <string_view>

namespace underweave {

/// What a name in an older file stands for today. It is consulted only if the name itself is gone.
struct Rename {
  /// A table of the content ("monsters", "items", "terrain"...), "enumerators" or "fields".
  std::string_view scope;
  std::string_view old_name;
  /// The new name, or the nearest thing that is left. Empty for nothing, which suits a rune or a flag.
  std::string_view new_name;
};

/// Every name that a release has had and this one lacks.
std::span<const Rename> shipped_renames();

}  // namespace underweave
