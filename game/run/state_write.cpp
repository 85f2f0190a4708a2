#include "game/run/codec/columns.hpp"
#include "game/run/codec/hasher.hpp"
#include "game/run/codec/schema.hpp"
#include "game/run/codec/writer.hpp"
#include "game/run/state.hpp"

namespace underweave {
namespace {

template <class T>
std::string with_own_schema(const T& value) {
  std::string out;
  put_text(out, codec::describe_type<T>(Content{}));
  codec::append_whole(out, value);
  return out;
}

}  // namespace

std::uint64_t state_hash(const World& world) { return mapgen::scramble(codec::hash_of(world)); }
std::uint64_t state_hash(const PlayerView& view) { return mapgen::scramble(codec::hash_of(view)); }

std::string moment_schema(const Content& content) { return codec::describe_type<Moment>(content); }

void put_whole(std::string& out, const Command& command) { codec::append_whole(out, command); }
void put_whole(std::string& out, const World& world) { codec::append_whole(out, world); }
void put_whole(std::string& out, const PlayerView& view) { codec::append_whole(out, view); }
void put_patch(std::string& out, const World& before, const World& now) { codec::append_patch(out, before, now); }
void put_patch(std::string& out, const PlayerView& before, const PlayerView& now) {
  codec::append_patch(out, before, now);
}

std::string view_patches_to_columns(std::string_view schema, std::string_view patches) {
  const codec::Schema types = codec::parse_schema(schema);
  return codec::to_columns(types, codec::root_member(types, "view"), patches);
}

std::string described(const RunInfo& info) { return with_own_schema(info); }
std::string described(const std::vector<ModFile>& mods) { return with_own_schema(mods); }

}  // namespace underweave
