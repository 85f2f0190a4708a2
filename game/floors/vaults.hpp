#pragma once

#include <vector>

#include "game/floors/site.hpp"
#include "mapgen/core/draft.hpp"

namespace underweave {

/// A vault and where it stands, as mapgen places a prefab.
struct VaultSite {
  VaultId id;
  mapgen::Room room;
};

/// The vaults for a floor, with its guardian's arena first if it has one. No run meets the same vault twice.
std::vector<VaultId> choose_vaults(Site& site, std::uint64_t seed, bool guarded);

/// The recipe step "vaults": fixes solid wall where each will stand. Those that find no room are left out.
std::vector<VaultSite> reserve_vaults(const Content& content, const std::vector<VaultId>& vaults, mapgen::Draft& draft);

/// Digs a way from each door to the rest of the map. Returns whether there was one.
bool dig_to_vaults(Site& site, const std::vector<VaultSite>& vaults);

/// Lays the vault's terrain, creatures and items.
void furnish_vault(Site& site, const VaultSite& vault);

}  // namespace underweave
