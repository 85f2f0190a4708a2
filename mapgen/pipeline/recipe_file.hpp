#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "mapgen/core/document.hpp"
#include "mapgen/pipeline/recipe.hpp"
#include "mapgen/pipeline/registry.hpp"

namespace mapgen {

/// The recipe that a TOML table describes; see docs/mapgen.md. `own_keys` are keys of the table that the caller
/// reads itself. Throws BadInput with the file and line, and so do the recipe's steps when they run.
Recipe load_recipe(const Node& table, const Registry& registry = Registry::standard(),
                   std::initializer_list<std::string_view> own_keys = {});

Recipe read_recipe(const std::string& path, const Registry& registry = Registry::standard());

/// The options that count when an operation is a step: the map's shape is the recipe's.
Options step_options(const Operation& operation);

}  // namespace mapgen
