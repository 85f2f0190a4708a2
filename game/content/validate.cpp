#include "game/content/validate.hpp"

#include <fmt/format.h>

#include "mapgen/core/document.hpp"

namespace underweave {

void require(bool holds, const Entry& entry, std::string_view cause) {
  if (!holds) throw mapgen::BadDocument(fmt::format("{}: '{}' {}", entry.origin, entry.name, cause));
}

void check_abilities(const Content& content, const Entry& entry, const std::vector<Ability>& abilities) {
  for (const Ability& ability : abilities)
    for (const Effect& effect : ability.effects) {
      if (!effect.terrain) continue;
      const bool is_cloud = content[effect.terrain].is(TerrainFlag::cloud);
      require(is_cloud == (effect.does == EffectKind::cloud), entry,
              "mixes up terrain and clouds: the effect 'cloud' takes terrain with the flag 'cloud', and no other does");
      require(!is_cloud || effect.amount.low > 0, entry, "needs an 'amount' for its cloud");
    }
}

namespace {

void check_definition(const Content& content, const TerrainDef& terrain) {
  require(!terrain.disguise == !terrain.found_as, terrain, "needs both 'disguise' and 'found_as', or neither");
  if (!terrain.disguise) return;
  for (const TerrainId form : {terrain.disguise, terrain.found_as})
    require(!content[form].disguise && !content[form].is(TerrainFlag::cloud), terrain,
            "must pass for, and be found as, plain terrain: not a cloud or another disguise");
}

void check_definition(const Content& /*content*/, const MonsterDef& monster) {
  for (const Ability& ability : monster.abilities) require(ability.aim != Aim::item, monster, "cannot choose an item");
}

void check_definition(const Content& content, const ItemDef& item) {
  const Ability* use = find_ability(item.abilities, Trigger::use);
  if (item.kind == ItemKind::weapon) require(item.damage.low > 0, item, "is a weapon, so it needs 'damage'");
  if (item.recharge > 0) require(item.charges > 0, item, "recharges, so it needs 'charges'");
  if (item.charges > 0) require(use != nullptr, item, "has charges, so it needs an ability with on = \"use\"");
  for (const Guises& guises : content.tuning.guises)
    if (guises.kind == item.kind)
      require(use != nullptr && !use->needs_target() && item.charges == 0, item,
              "can be used unidentified, so it needs a 'use' ability without a target, and no charges");
}

void check_definition(const Content& /*content*/, const RuneDef& rune) {
  require(rune.fits == ItemKind::weapon || rune.fits == ItemKind::armour, rune, "must fit \"weapon\" or \"armour\"");
}

void check_claim(const Content& content, const FloorDef& floor) {
  require(floor.claim.has_value() == (floor.kind == FloorKind::split), floor,
          "needs a 'claim' table if its kind is \"split\", and none otherwise");
  if (const auto fault = floor.claim ? claim_def_fault(content, *floor.claim) : std::nullopt)
    require(false, floor, *fault);
}

void check_definition(const Content& /*content*/, const Entry& /*other*/) {}

void check_tuning(const Content& content) {
  const Tuning& tuning = content.tuning;
  const Entry entry{.name = "tuning", .origin = tuning.origin};
  require(tuning.player && tuning.hunter && tuning.captivity && tuning.lure, entry,
          "needs 'player', 'hunter', 'captivity' and 'lure'");
  require(tuning.damage_taken.size() == names_of_enum<Difficulty>.size(), entry,
          "needs three numbers in 'damage_taken': gentle, normal and harsh");
  for (const KitItem& kit : tuning.kit) require(static_cast<bool>(kit.item), entry, "needs an 'item' in each of 'kit'");
  for (const Guises& guises : tuning.guises)
    require(std::ranges::count(content.items, guises.kind, &ItemDef::kind) <= std::ssize(guises.looks), entry,
            fmt::format("needs more 'looks': one for every {}", name_of(guises.kind)));
}

}  // namespace

void validate(const Content& content) {
  check_tuning(content);
  for_each_field(content, [&](std::string_view, const auto& table) {
    if constexpr (requires { table.begin(); })
      for (const auto& def : table) {
        require(!def.description.empty(), def, "needs a 'description'");
        check_definition(content, def);
        if constexpr (requires { def.abilities; }) check_abilities(content, def, def.abilities);
      }
  });
  for (const FloorDef& floor : content.floors) check_claim(content, floor);
  validate_floors(content);
  refuse_endless_loops(content);
}

}  // namespace underweave
