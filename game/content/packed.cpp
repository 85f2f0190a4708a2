#include "game/content/packed.hpp"

#include <cstdint>

namespace underweave {
namespace {

// A number is five bits a character, lowest first. The characters are printable, so that source code can hold them.
constexpr unsigned digit_bits = 5;
constexpr unsigned more_digits = 1U << digit_bits;

void pack_number(std::string& bytes, std::uint64_t number) {
  for (; number >= more_digits; number >>= digit_bits)
    bytes += static_cast<char>('0' + more_digits + number % more_digits);
  bytes += static_cast<char>('0' + number);
}

inline std::uint64_t take_number(std::string_view& bytes) {
  std::uint64_t number = 0;
  for (unsigned shift = 0;; shift += digit_bits) {
    const auto digit = static_cast<std::uint64_t>(bytes.front() - '0');
    bytes.remove_prefix(1);
    number |= digit % more_digits << shift;
    if (digit < more_digits) return number;
  }
}

void take_text(std::string_view& bytes, std::string& text) {
  const auto size = static_cast<std::size_t>(take_number(bytes));
  if (size > 0) text += bytes.substr(0, size);
  bytes.remove_prefix(size);
}

void take_node(std::string_view& bytes, mapgen::Node& node) {
  node.type = static_cast<mapgen::Node::Type>(take_number(bytes));
  node.line = static_cast<int>(take_number(bytes));
  node.number = static_cast<std::int64_t>(take_number(bytes));
  take_text(bytes, node.key);
  take_text(bytes, node.text);
  node.children.resize(static_cast<std::size_t>(take_number(bytes)));
  for (mapgen::Node& child : node.children) {
    child.file = node.file;
    take_node(bytes, child);
  }
}

}  // namespace

std::string pack_document(const mapgen::Node& node) {
  std::string bytes;
  pack_number(bytes, static_cast<std::uint64_t>(node.type));
  pack_number(bytes, node.line);
  pack_number(bytes, node.number);
  for (const std::string& text : {node.key, node.text}) {
    pack_number(bytes, text.size());
    bytes += text;
  }
  pack_number(bytes, node.children.size());
  for (const mapgen::Node& child : node.children) bytes += pack_document(child);
  return bytes;
}

mapgen::Node unpack_document(const mapgen::TextFile& packed) {
  mapgen::Node root{.file = std::make_shared<const std::string>(packed.path)};
  std::string_view bytes = packed.text;
  take_node(bytes, root);
  return root;
}

}  // namespace underweave
