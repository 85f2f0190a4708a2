#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mapgen/cli/map_view.hpp"
#include "mapgen/cli/source.hpp"
#include "mapgen/commands/subcommand.hpp"
#include "mapgen/pictures/picture.hpp"

namespace mapgen::cli {

enum class Format : std::uint8_t { text, json, hash, csv, png, svg, tmx, tmj, obj };

/// Which maps to make, and how to write them.
struct GenerateRequest {
  std::optional<Seed> seed;
  std::optional<SeedRange> seeds;
  int jobs = 1;
  std::optional<Format> format;
  std::string output;
  bool stats = false;
  /// Of a map with strata, from 1 at the top; 0 for the whole map.
  int level = 0;
  ColourChoice colour = ColourChoice::automatic;
  PictureOptions picture;
};

std::vector<OptionGroup> option_groups(GenerateRequest& request);

/// Makes the maps and writes them. Returns the exit status.
int generate(const Source& source, const GenerateRequest& request);

}  // namespace mapgen::cli
