#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/content/definitions.hpp"
#include "game/content/floor_def.hpp"
#include "mapgen/core/text_file.hpp"

namespace underweave {

/// One of a player's own content files. Saves carry these, so that a modded run opens anywhere.
struct ModFile {
  std::string path;
  std::string text;
  FIELDS(path, text)
};

/// Every definition, validated. It never changes during a run.
struct Content {
  std::vector<TerrainDef> terrain;
  std::vector<StatusDef> statuses;
  std::vector<MonsterDef> monsters;
  std::vector<ItemDef> items;
  std::vector<RuneDef> runes;
  std::vector<VaultDef> vaults;
  std::vector<FloorDef> floors;
  Building building;
  Tuning tuning;
  FIELDS(terrain, statuses, monsters, items, runes, vaults, floors, building, tuning)

  std::vector<ModFile> mods;
  /// Of what the mods say, whatever their layout; 0 without any. It is part of a floor's code.
  std::uint64_t digest = 0;

  template <class Def>
  const std::vector<Def>& table() const {
    const std::vector<Def>* found = nullptr;
    const auto consider = [&found]<class Member>(const Member& member) {
      if constexpr (std::is_same_v<Member, std::vector<Def>>) found = &member;
    };
    fields([&](const auto&... members) { (consider(members), ...); });
    return *found;
  }

  template <class Def, class Index>
  const Def& operator[](Id<Def, Index> id) const {
    return table<Def>()[id.index];
  }

  /// None if nothing has that name.
  template <class AnyId>
  AnyId find(std::string_view name) const {
    const auto& defs = table<typename AnyId::Definition>();
    for (std::size_t i = 0; i < defs.size(); ++i)
      if (defs[i].name == name) return {static_cast<decltype(AnyId::index)>(i)};
    return {};
  }

  /// Every id of one table, in order.
  template <class AnyId>
  std::vector<AnyId> ids() const {
    std::vector<AnyId> all(table<typename AnyId::Definition>().size());
    for (std::size_t i = 0; i < all.size(); ++i) all[i].index = static_cast<decltype(AnyId::index)>(i);
    return all;
  }
};

/// The files of data/, compiled in. Those under themes/ and keys/ belong to the interface.
std::span<const mapgen::TextFile> shipped_files();

/// Themes and key maps lie among the content, but the interface reads them.
bool is_content_path(std::string_view path);

/// The content as shipped, loaded on first use.
const Content& shipped_content();

/// The shipped content with `mods` laid over it: an entry with a known name changes the keys that it gives, and any
/// other is added. Throws BadInput, with file and line.
Content load_content(std::vector<ModFile> mods);

/// The TOML files under a folder, in order of their paths. Throws BadInput.
std::vector<ModFile> read_mod_folder(const std::string& folder);

}  // namespace underweave
