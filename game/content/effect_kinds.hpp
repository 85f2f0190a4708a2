#pragma once

#include <string_view>

#include "game/content/ability.hpp"

namespace underweave {

enum class Parameter : std::uint8_t { amount, status, terrain, monster, item };

/// What an effect is applied to, within the cells that its ability lands on.
enum class Subject : std::uint8_t { creatures, cells, once, chosen_item };

/// Whether its subject would want it. That of a `status` effect is the status's own.
enum class Intent : std::uint8_t { harm, help, neither };

struct EffectInfo {
  EffectKind kind;
  Subject subject;
  Intent intent;
  Flags<Parameter> needs;
  /// For descriptions, with the gaps that describe.cpp fills.
  std::string_view phrase;
};

const EffectInfo& info_of(EffectKind kind);

struct Content;
Intent intent_of(const Content& content, const Effect& effect);

}  // namespace underweave
