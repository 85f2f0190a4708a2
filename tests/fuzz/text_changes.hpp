#pragma once

#include <string>
#include <string_view>

#include "mapgen/core/rng.hpp"

namespace fuzz {

/// The text with one number, line or TOML value changed, mostly for one of those in `donor`. Unlike a changed byte,
/// that tends to get past the syntax to the code that uses the values.
std::string changed_text(std::string text, std::string_view donor, mapgen::Rng& rng);

}  // namespace fuzz
