#pragma once

#include <string>
#include <vector>

#include "game/content/content.hpp"

namespace underweave {

/// Sentences that give a definition's numbers and rules, made from the same data that the rules read.
/// They follow its `description`.
std::vector<std::string> facts(const Content& content, const MonsterDef& monster);
std::vector<std::string> facts(const Content& content, const ItemDef& item, int level);
std::vector<std::string> facts(const Content& content, const RuneDef& rune, int level);
std::vector<std::string> facts(const Content& content, const StatusDef& status);
std::vector<std::string> facts(const Content& content, const TerrainDef& terrain);

/// A weapon's or a missile's damage at a level.
Range damage_at(const Content& content, const ItemDef& item, int level);

}  // namespace underweave
