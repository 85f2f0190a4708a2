#include "mapgen/terminal/decoder.hpp"
#include "tests/fuzz/entry.hpp"

namespace fuzz {
namespace {

Samples key_samples() {
  return {"a\r\x7f\x10\xc3\xa9\x1b[A\x1b[1;5C\x1bOp\x1b[15;2~\x1b[[A\x1bx\x1b",
          "\x1b[<0;10;5M\x1b[M !!\x1b]11;rgb:0/0/0\a", "\x1b[200~a\x1b[A\x1b[201~b\x1bP1$r\x1b\\\x1b(B"};
}

std::vector<mapgen::Input> decoded_in_pieces(std::string_view bytes, std::size_t piece) {
  mapgen::InputDecoder decoder;
  std::vector<mapgen::Input> inputs;
  for (std::size_t at = 0; at < bytes.size(); at += piece) {
    decoder.feed(bytes.substr(at, piece));
    while (auto input = decoder.next()) inputs.push_back(std::move(*input));
  }
  if (auto input = decoder.give_up()) inputs.push_back(std::move(*input));
  return inputs;
}

void read_keys(std::string_view input) {
  const std::vector<mapgen::Input> inputs = decoded_in_pieces(input, input.size());
  expect(inputs == decoded_in_pieces(input, 1), "bytes mean the same however they are split");
  for (const mapgen::Input& each : inputs)
    if (const auto* key = std::get_if<mapgen::Key>(&each)) mapgen::parse_key(mapgen::key_name(*key));
}

const Listed keys("keys", {key_samples, read_keys, false});

}  // namespace
}  // namespace fuzz
