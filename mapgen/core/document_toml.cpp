#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

#include "mapgen/core/document.hpp"
#include "mapgen/core/files.hpp"

namespace mapgen {
namespace {

/// The index of the last character of the TOML string that opens at `start`.
std::size_t end_of_toml_string(std::string_view text, std::size_t start) {
  const char quote = text[start];
  const std::string_view triple = quote == '"' ? R"(""")" : "'''";
  const bool long_form = text.substr(start).starts_with(triple);
  for (std::size_t at = start + (long_form ? 3 : 1); (at = text.find(quote, at)) != std::string_view::npos; ++at) {
    const std::size_t backslashes = at - 1 - text.find_last_not_of('\\', at - 1);
    if (quote == '"' && backslashes % 2 == 1) continue;
    if (!long_form) return at;
    if (text.substr(at).starts_with(triple)) return std::min(text.find_first_not_of(quote, at), text.size()) - 1;
  }
  return text.size();
}

/// toml++ recurses once for each part of a dotted key, without a limit, so nesting is bounded before it starts.
void check_toml_nesting(std::string_view text, Node place) {
  constexpr int deepest = 32;
  int brackets = 0;
  int dots = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    switch (text[at]) {
      case '"':
      case '\'': at = end_of_toml_string(text, at); continue;
      case '#': at = std::min(text.find('\n', at), text.size()) - 1; continue;
      case ']':
      case '}': --brackets; continue;
      case '\n':
      case ',': dots = 0; continue;
      case '[':
      case '{': ++brackets; break;
      case '.': ++dots; break;
      default: continue;
    }
    if (brackets + dots <= deepest) continue;
    place.line = 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
    place.fail(fmt::format("this is nested more than {} deep; flatten it", deepest));
  }
}

void convert_toml(toml::node& source, Node& node);

void add_toml_child(Node& parent, std::string_view key, toml::node& source, const toml::source_position& position) {
  Node& child = parent.children.emplace_back();
  child.key = key;
  child.file = parent.file;
  child.line = static_cast<int>(position.line);
  convert_toml(source, child);
}

void convert_toml_table(toml::table& table, Node& node) {
  std::vector<std::pair<const toml::key*, toml::node*>> entries;
  entries.reserve(table.size());
  for (auto&& [key, value] : table) entries.emplace_back(&key, &value);
  std::ranges::sort(entries, [](auto a, auto b) { return a.first->source().begin < b.first->source().begin; });
  node.children.reserve(entries.size());
  for (const auto& [key, value] : entries) add_toml_child(node, key->str(), *value, key->source().begin);
}

void convert_toml(toml::node& source, Node& node) {
  switch (source.type()) {
    case toml::node_type::table: convert_toml_table(*source.as_table(), node); break;
    case toml::node_type::array:
      node.type = Node::Type::array;
      node.children.reserve(source.as_array()->size());
      for (toml::node& item : *source.as_array()) add_toml_child(node, node.key, item, item.source().begin);
      break;
    case toml::node_type::string:
      node.type = Node::Type::string;
      node.text = std::move(source.as_string()->get());
      break;
    case toml::node_type::integer:
      node.type = Node::Type::integer;
      node.number = source.as_integer()->get();
      break;
    case toml::node_type::boolean:
      node.type = Node::Type::boolean;
      node.number = source.as_boolean()->get() ? 1 : 0;
      break;
    default: node.fail(fmt::format("'{}' is a fraction or a date; write a whole number, or text in quotes", node.key));
  }
}

}  // namespace

Node parse_document(const TextFile& file) {
  Node root;
  root.file = std::make_shared<const std::string>(file.path);
  if (file.text.size() > max_document_bytes)
    root.fail(fmt::format("the file is larger than the limit of {} bytes; split it", max_document_bytes));
  if (file.text.contains('\0')) root.fail("this is not UTF-8 text; save the file as UTF-8");
  check_toml_nesting(file.text, root);
  try {
    toml::table table = toml::parse(file.text);
    convert_toml(table, root);
  } catch (const toml::parse_error& error) {
    root.line = static_cast<int>(error.source().begin.line);
    root.fail(error.description());
  }
  return root;
}

Node read_document(const std::string& path) { return parse_document({path, read_file(path, max_document_bytes)}); }

}  // namespace mapgen
