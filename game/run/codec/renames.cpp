#include "game/run/codec/renames.hpp"

#include <vector>

namespace underweave {

std::span<const Rename> shipped_renames() {
  // A row looks like {"monsters", "eel", "pike"}. Rows are never removed, and one may lead to another.
  static const std::vector<Rename> renames{};
  return renames;
}

}  // namespace underweave
