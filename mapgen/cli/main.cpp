#include "mapgen/cli/program.hpp"

int main(int argc, char** argv) { return mapgen::cli::run_mapgen(mapgen::Registry::standard(), argc, argv); }
