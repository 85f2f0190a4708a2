#pragma once

#include <cstdint>
#include <span>

namespace underweave {

/// An entry of a list that holds still from one frame to the next.
struct Shelved {
  /// What it stands for; unique in its section.
  std::int64_t key = 0;
  int section = 0;
  int height = 1;
  int row = 0;
};

/// Gives each entry a row from `top` up to `bottom`, which must be room enough. Entries come by section, and sections
/// stay in that order. Where it can, an entry keeps the row that it had `before`, and a new one takes the first gap.
void shelve(std::span<Shelved> entries, int top, int bottom, std::span<const Shelved> before);

}  // namespace underweave
