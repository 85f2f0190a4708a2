#include "game/run/codec/columns.hpp"
#include "game/run/codec/reader.hpp"
#include "game/run/state.hpp"

namespace underweave {
namespace {

template <class T>
T read_by_own_schema(std::string_view bytes) {
  ByteReader in{bytes};
  const Content none;
  T value;
  codec::Reader(in.text(), none, shipped_renames()).read_root(in, value, codec::Form::whole);
  return value;
}

template <class T>
T read_whole_member(codec::Reader& reader, ByteReader& in, std::string_view member) {
  T value;
  reader.read_member(in, member, value, codec::Form::whole);
  return value;
}

}  // namespace

MomentReader::MomentReader(std::string schema, const Content& content, std::span<const Rename> renames)
    : schema_(std::move(schema)),
      content_(content),
      reader_(std::make_unique<codec::Reader>(schema_, content, renames)) {}

MomentReader::~MomentReader() = default;

Command MomentReader::command(ByteReader& in) { return read_whole_member<Command>(*reader_, in, "command"); }
World MomentReader::world(ByteReader& in) { return read_whole_member<World>(*reader_, in, "world"); }
PlayerView MomentReader::view(ByteReader& in) { return read_whole_member<PlayerView>(*reader_, in, "view"); }

void MomentReader::patch(ByteReader& in, World& world) { reader_->read_member(in, "world", world, codec::Form::patch); }
void MomentReader::patch(ByteReader& in, PlayerView& view) {
  reader_->read_member(in, "view", view, codec::Form::patch);
}

std::string MomentReader::view_patches_from_columns(std::string_view columns, int count) const {
  const codec::Schema types = codec::parse_schema(schema_);
  return codec::from_columns(types, codec::root_member(types, "view"), columns, count);
}

std::vector<std::string> MomentReader::lost_names() const {
  const std::string today = moment_schema(content_);
  return reader_->lost_names(codec::parse_schema(today));
}

RunInfo read_run_info(std::string_view bytes) { return read_by_own_schema<RunInfo>(bytes); }
std::vector<ModFile> read_mods(std::string_view bytes) { return read_by_own_schema<std::vector<ModFile>>(bytes); }

}  // namespace underweave
