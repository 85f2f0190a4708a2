#include "game/content/packed.hpp"

#include <fmt/format.h>

namespace underweave {
namespace {

std::int64_t take_number(std::string_view& bytes) {
  const bool negative = bytes.front() == '-';
  std::int64_t number = 0;
  std::size_t at = negative ? 1 : 0;
  for (; bytes[at] != ' '; ++at) number = number * 10 + (bytes[at] - '0');
  bytes.remove_prefix(at + 1);
  return negative ? -number : number;
}

void take_text(std::string_view& bytes, std::string& text) {
  const auto size = static_cast<std::size_t>(take_number(bytes));
  if (size > 0) text = bytes.substr(0, size);
  bytes.remove_prefix(size);
}

void take_node(std::string_view& bytes, mapgen::Node& node) {
  node.type = static_cast<mapgen::Node::Type>(take_number(bytes));
  node.line = static_cast<int>(take_number(bytes));
  node.number = take_number(bytes);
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
  std::string bytes = fmt::format("{} {} {} {} {}{} {}{} ", static_cast<int>(node.type), node.line, node.number,
                                  node.key.size(), node.key, node.text.size(), node.text, node.children.size());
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
