#include "mapgen/cli/program.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

int main(int argc, char** argv) {
#ifdef __GLIBC__
  // One map's memory is kept for the next. Having it handed out afresh adds a sixth to the time of a large map.
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 128 << 20);
#endif
  return mapgen::cli::run_mapgen(mapgen::Registry::standard(), argc, argv);
}
