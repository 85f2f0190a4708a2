#pragma once

#include "mapgen/pipeline/registry.hpp"

namespace fuzz {

/// The standard generators and steps without their file options, so that a made-up path is never opened.
inline const mapgen::Registry& registry_without_files() {
  static const mapgen::Registry registry = [] {
    mapgen::Registry all;
    for (mapgen::Registry::Entry entry : mapgen::Registry::standard().entries()) {
      entry.create = [create = entry.create] {
        mapgen::Operation operation = create();
        std::erase_if(operation.options, [](const mapgen::Option& option) { return option.takes.starts_with("FILE"); });
        return operation;
      };
      all.add(entry);
    }
    return all;
  }();
  return registry;
}

}  // namespace fuzz
