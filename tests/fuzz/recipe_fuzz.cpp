#include <cstdint>

#include "mapgen/pipeline/recipe_file.hpp"

namespace {

/// The standard steps without their file options, so that a made-up path is never opened.
mapgen::Registry registry_without_files() {
  mapgen::Registry registry;
  for (mapgen::Registry::Entry entry : mapgen::Registry::standard().entries()) {
    entry.create = [create = entry.create] {
      mapgen::Operation operation = create();
      std::erase_if(operation.options,
                    [](const mapgen::Option& option) { return option.takes.find("FILE") != std::string::npos; });
      return operation;
    };
    registry.add(entry);
  }
  return registry;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const mapgen::Registry registry = registry_without_files();
  try {
    const mapgen::Node file = mapgen::parse_document({"fuzz.toml", {reinterpret_cast<const char*>(data), size}});
    const mapgen::Recipe recipe = mapgen::load_recipe(file, registry);
    if (!recipe.start && recipe.topology.size.area() <= 10'000) recipe.make(size);
  } catch (const mapgen::BadDocument&) {
  } catch (const mapgen::Failure&) {
  }
  return 0;
}
