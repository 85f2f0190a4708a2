#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/content/content.hpp"
#include "game/run/codec/kinds.hpp"

namespace underweave::codec {

/// One type, as a file describes it.
struct Type {
  Kind kind = Kind::number;
  /// What the names are of: a table of the content, "enumerators" or "fields".
  std::string_view scope;
  std::vector<std::string_view> names;
  /// The types of a record's members, or of the elements of a list or a layer, as places in the Schema.
  std::vector<std::size_t> parts;

  friend bool operator==(const Type&, const Type&) = default;
};

/// Each type comes after its parts, and the last is the whole.
using Schema = std::vector<Type>;

std::string schema_bytes(const Schema& schema);
/// The result points into `bytes`. Throws Damaged.
Schema parse_schema(std::string_view bytes);
/// The type of one member of the whole. Throws Damaged.
std::size_t root_member(const Schema& schema, std::string_view name);

/// Adds a type unless it is there already, and returns its place.
std::size_t place_type(Schema& schema, Type type);

template <class Names>
Type named_type(Kind kind, std::string_view scope, const Names& names) {
  return {kind, scope, {names.begin(), names.end()}};
}

template <class Enum>
Type flags_type(Flags<Enum>) {
  return named_type(Kind::flags, "enumerators", Enumerators<Enum>::names);
}

/// Today's type of a T, without its parts.
template <class T>
Type bare_type(const Content& content) {
  if constexpr (is_a<T, Id>) {
    Type type{Kind::name};
    const auto& table = content.table<typename T::Definition>();
    for_each_field(content, [&](std::string_view key, const auto& member) {
      if (static_cast<const void*>(&member) == &table) type.scope = key;
    });
    for (const Entry& entry : table) type.names.emplace_back(entry.name);
    return type;
  } else if constexpr (kind_of<T> == Kind::name) {
    return named_type(Kind::name, "enumerators", Enumerators<T>::names);
  } else if constexpr (kind_of<T> == Kind::flags) {
    return flags_type(T{});
  } else if constexpr (kind_of<T> == Kind::record) {
    return named_type(Kind::record, "fields", Members<T>::names);
  } else {
    return {kind_of<T>};
  }
}

template <class T>
std::size_t add_type(Schema& schema, const Content& content) {
  Type type = bare_type<T>(content);
  if constexpr (kind_of<T> == Kind::list || kind_of<T> == Kind::layer) {
    type.parts = {add_type<typename T::value_type>(schema, content)};
  } else if constexpr (kind_of<T> == Kind::record) {
    const T example{};
    Members<T>::visit(example, [&](const auto&... members) {
      type.parts = {add_type<std::decay_t<decltype(members)>>(schema, content)...};
    });
  }
  return place_type(schema, std::move(type));
}

/// All that a later release needs in order to read a T.
template <class T>
std::string describe_type(const Content& content) {
  Schema schema;
  add_type<T>(schema, content);
  return schema_bytes(schema);
}

}  // namespace underweave::codec
