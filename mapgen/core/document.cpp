#include "mapgen/core/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ranges>

#include "mapgen/core/text.hpp"

namespace mapgen {
namespace {

void expect_type(const Node& node, Node::Type wanted) {
  constexpr std::array names{"a table", "a list in [ ]", "text in quotes", "a whole number", "true or false"};
  if (node.type != wanted)
    node.fail(fmt::format("'{}' takes {}, not {}", node.key, names[static_cast<std::size_t>(wanted)],
                          names[static_cast<std::size_t>(node.type)]));
}

}  // namespace

void Node::fail(std::string_view cause) const {
  throw BadDocument(printable(fmt::format("{}:{}: {}", file ? *file : "", line, cause)));
}

const std::string& Node::string() const {
  expect_type(*this, Type::string);
  return text;
}

int Node::integer(int low, int high) const {
  expect_type(*this, Type::integer);
  if (number < low || number > high)
    fail(fmt::format("'{}' takes a whole number from {} to {}, not {}", key, low, high, number));
  return static_cast<int>(number);
}

bool Node::boolean() const {
  expect_type(*this, Type::boolean);
  return number != 0;
}

std::span<const Node> Node::array() const {
  expect_type(*this, Type::array);
  return children;
}

std::span<const Node> Node::table() const {
  expect_type(*this, Type::table);
  return children;
}

std::span<const Node> Node::one_or_many() const { return type == Type::array ? array() : std::span(this, 1); }

int Node::choice(std::span<const std::string> names) const {
  const auto found = std::ranges::find(names, lowercase(trimmed(string())), lowercase);
  if (found == names.end()) fail(fmt::format("'{}' cannot be '{}'; {}", key, text, suggestion(text, names)));
  return static_cast<int>(found - names.begin());
}

char Node::character() const {
  if (string().size() != 1 || text[0] < ' ' || text[0] > '~')
    fail(fmt::format("'{}' takes one printable ASCII character, not '{}'", key, text));
  return text[0];
}

std::string Node::typed() const {
  if (type == Type::integer) return std::to_string(number);
  if (type == Type::boolean) return number != 0 ? "true" : "false";
  if (type != Type::array) return string();
  const std::vector items(std::from_range, std::views::transform(children, &Node::typed));
  return fmt::format("{}", fmt::join(items, ","));
}

const Node* Node::find(std::string_view name) const {
  for (const Node& entry : table())
    if (entry.key == name) return &entry;
  return nullptr;
}

const Node& Node::at(std::string_view name) const {
  const Node* entry = find(name);
  if (entry == nullptr) fail(fmt::format("'{}' is missing; add it to {}", name, key.empty() ? "the file" : key));
  return *entry;
}

std::string Node::string_or(std::string_view name, std::string_view fallback) const {
  const Node* entry = find(name);
  return entry != nullptr ? entry->string() : std::string(fallback);
}

int Node::integer_or(std::string_view name, int fallback, int low, int high) const {
  const Node* entry = find(name);
  return entry != nullptr ? entry->integer(low, high) : fallback;
}

bool Node::boolean_or(std::string_view name, bool fallback) const {
  const Node* entry = find(name);
  return entry != nullptr ? entry->boolean() : fallback;
}

void Node::allow_keys(std::span<const std::string_view> names) const {
  for (const Node& entry : table()) {
    if (std::ranges::contains(names, entry.key)) continue;
    const std::vector<std::string> known(names.begin(), names.end());
    entry.fail(fmt::format("there is no key '{}' here; {}", entry.key, suggestion(entry.key, known)));
  }
}

void Node::set_options(const Options& options, std::initializer_list<std::string_view> except) const {
  for (const Node& entry : table())
    if (!std::ranges::contains(except, entry.key)) entry.blame([&] { set_option(options, entry.key, entry.typed()); });
}

}  // namespace mapgen
