#pragma once

#include <string>

#include "mapgen/mapgen.hpp"
#include "tests/support/catch.hpp"

inline mapgen::Recipe recipe_of(const std::string& toml) {
  return mapgen::load_recipe(mapgen::parse_document({"r.toml", toml}));
}

inline std::string recipe_error(const std::string& toml) {
  return error_of([&] { recipe_of(toml).make(1); });
}
