// A step of the build: writes the source file that defines packed_files().
#include <cstdio>

#include "game/content/content.hpp"
#include "game/content/packed.hpp"
#include "mapgen/core/files.hpp"

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::string source =
      "#include \"game/content/packed.hpp\"\n\nnamespace underweave {\n"
      "std::span<const mapgen::TextFile> packed_files() {\n"
      "using namespace std::string_view_literals;\nstatic constexpr mapgen::TextFile files[] = {\n";
  try {
    for (const mapgen::TextFile& file : underweave::shipped_files())
      if (file.path.ends_with(".toml"))
        source.append("{\"")
            .append(file.path)
            .append("\"sv, R\"packed(")
            .append(underweave::pack_document(mapgen::parse_document(file)))
            .append(")packed\"sv},\n");
    mapgen::write_file(argv[1], source + "};\nreturn files;\n}\n}\n");
  } catch (const std::exception& error) {
    std::fprintf(stderr, "data/%s\n", error.what());
    return 1;
  }
  return 0;
}
