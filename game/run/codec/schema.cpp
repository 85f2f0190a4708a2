#include "game/run/codec/schema.hpp"

#include <algorithm>

#include "game/run/codec/bytes.hpp"

namespace underweave::codec {
namespace {

constexpr std::size_t most_types = 2000;
constexpr std::size_t most_names = 4000;
constexpr int deepest_nesting = 32;

bool is_well_formed(const Type& type) {
  switch (type.kind) {
    case Kind::list:
    case Kind::layer: return type.parts.size() == 1;
    // With a member in every record, every whole value takes a byte, which bounds the work of reading.
    case Kind::record: return type.parts.size() == type.names.size() && !type.parts.empty() && type.parts.size() <= 64;
    case Kind::flags: return type.parts.empty() && type.names.size() <= 64;
    default: return type.parts.empty();
  }
}

}  // namespace

std::size_t place_type(Schema& schema, Type type) {
  const auto place = static_cast<std::size_t>(std::ranges::find(schema, type) - schema.begin());
  if (place == schema.size()) schema.push_back(std::move(type));
  return place;
}

std::size_t root_member(const Schema& schema, std::string_view name) {
  const Type& root = schema.back();
  const auto found = std::ranges::find(root.names, name);
  if (root.kind != Kind::record || found == root.names.end()) fail_as_damaged("a part is not described");
  return root.parts[found - root.names.begin()];
}

std::string schema_bytes(const Schema& schema) {
  std::string out;
  put_number(out, schema.size());
  for (const Type& type : schema) {
    put_number(out, static_cast<std::uint64_t>(type.kind));
    put_text(out, type.scope);
    put_number(out, type.names.size());
    for (const std::string_view name : type.names) put_text(out, name);
    put_number(out, type.parts.size());
    for (const std::size_t part : type.parts) put_number(out, part);
  }
  return out;
}

Schema parse_schema(std::string_view bytes) {
  ByteReader in{bytes};
  Schema schema(in.up_to(most_types));
  std::vector<int> depths;
  for (Type& type : schema) {
    type.kind = static_cast<Kind>(in.up_to(static_cast<std::size_t>(Kind::record)));
    type.scope = in.text();
    type.names.resize(in.up_to(most_names));
    for (std::string_view& name : type.names) name = in.text();
    type.parts.resize(in.up_to(most_names));
    int depth = 1;
    for (std::size_t& part : type.parts) {
      part = in.up_to(most_types);
      if (part >= depths.size()) fail_as_damaged("a type is made of one that follows it");
      depth = std::max(depth, depths[part] + 1);
    }
    if (depth > deepest_nesting || !is_well_formed(type)) fail_as_damaged("a type is impossible");
    depths.push_back(depth);
  }
  if (schema.empty()) fail_as_damaged("no type is described");
  return schema;
}

}  // namespace underweave::codec
