#include <iostream>
#include <mapgen/generators/caves.hpp>
#include <mapgen/pictures/picture.hpp>

int main() {
  const mapgen::Map map = mapgen::caves(7);
  std::cout << mapgen::draw_picture({&map, 1}, mapgen::PictureFormat::png);
}
