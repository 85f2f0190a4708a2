#include <cstdint>

#include "tests/support/tampering.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  underweave::testing::try_run_file_or_edits({reinterpret_cast<const char*>(data), size});
  return 0;
}
