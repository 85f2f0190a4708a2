#include "game/floors/code.hpp"
#include "tests/fuzz/entry.hpp"

namespace fuzz {
namespace {

using underweave::shipped_content;

Samples floor_code_samples() {
  return {floor_code(shipped_content(), 7, 3), floor_code(shipped_content(), "a phrase", underweave::last_depth)};
}

bool reads_as_floor_code(const std::string& typed) {
  underweave::FloorAddress address;
  try {
    address = parse_floor_code(shipped_content(), typed);
  } catch (const mapgen::BadInput&) {
    return false;
  }
  const auto again = parse_floor_code(shipped_content(), floor_code(shipped_content(), address.seed, address.depth));
  expect(again.seed == address.seed && again.depth == address.depth, "a floor's code leads back to it");
  return true;
}

/// Tries every check character too, so that the check hides nothing.
void read_floor_code(std::string_view input) {
  for (const char check : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ"))
    if (reads_as_floor_code(std::string(input.substr(0, input.size() - 1)) + check)) break;
  parse_floor_code(shipped_content(), input);
}

const Listed floor_codes("floor_code", {floor_code_samples, read_floor_code, false});

}  // namespace
}  // namespace fuzz
