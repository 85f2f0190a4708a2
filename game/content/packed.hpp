#pragma once

#include <span>
#include <string>

#include "mapgen/core/document.hpp"

// Parsing the shipped TOML would take most of the time to the first frame, so the build does it.

namespace underweave {

/// A parsed document as bytes that only the same build can read.
std::string pack_document(const mapgen::Node& node);
mapgen::Node unpack_document(const mapgen::TextFile& packed);

/// The TOML files among shipped_files(), packed.
std::span<const mapgen::TextFile> packed_files();

}  // namespace underweave
