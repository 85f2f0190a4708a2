#pragma once

#include <string>
#include <string_view>

#include "game/run/codec/schema.hpp"

// Like packs better beside like, so a series of patches is stored with each member's numbers and texts together.

namespace underweave::codec {

/// From patches of that type, one after another. Throws Damaged.
std::string to_columns(const Schema& schema, std::size_t type, std::string_view patches);
/// The reverse, for that many patches. Throws Damaged.
std::string from_columns(const Schema& schema, std::size_t type, std::string_view columns, int count);

}  // namespace underweave::codec
