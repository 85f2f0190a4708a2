#include <iostream>
#include <mapgen/mapgen.hpp>

int main() {
  const mapgen::Node recipe = mapgen::parse_document({"recipe", "name = 'caves'\nstep = [{use = 'caves'}]"});
  std::cout << mapgen::to_json(mapgen::load_recipe(recipe).make(7)) << '\n';
}
