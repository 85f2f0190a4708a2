#pragma once

#include "game/content/claim_def.hpp"
#include "game/content/definitions.hpp"

namespace underweave {

/// How one builder makes a floor in one act.
struct FloorDef : Entry {
  FloorKind kind = FloorKind::rooms;
  /// Given on the Host's floors, and only there.
  std::optional<ClaimDef> claim;
  FIELDS(kind, claim)
};

/// A hand-drawn room: a vault or a puzzle.
struct VaultDef : Entry {
  Range depths{1, last_depth};
  FIELDS(depths)
};

using FloorId = Id<FloorDef>;
using VaultId = Id<VaultDef>;

}  // namespace underweave
