#pragma once

#include "game/content/definitions.hpp"

namespace underweave {

/// How one builder makes a floor in one act.
struct FloorDef : Entry {
  FloorKind kind = FloorKind::rooms;
  FIELDS(kind)
};

/// A hand-drawn room: a vault or a puzzle.
struct VaultDef : Entry {
  Range depths{1, last_depth};
  FIELDS(depths)
};

using FloorId = Id<FloorDef>;
using VaultId = Id<VaultDef>;

}  // namespace underweave
