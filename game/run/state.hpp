#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "game/protocol/command.hpp"
#include "game/run/codec/bytes.hpp"
#include "game/run/codec/renames.hpp"
#include "game/run/run_info.hpp"
#include "game/world/world.hpp"

// The codec, applied to the game's types. The templates behind these stay out of every other file.

namespace underweave {

namespace codec {
class Reader;
}

/// The game just after a command, and so the type that a file's schema describes.
struct Moment {
  Command command;
  World world;
  PlayerView view;
  FIELDS(command, world, view)
};

/// Of all that a save holds of a world.
std::uint64_t state_hash(const World& world);
std::uint64_t state_hash(const PlayerView& view);

/// Today's description of a Moment, with the names of this content.
std::string moment_schema(const Content& content);

/// Each appends a value to `out`: whole, or as a patch to the one before.
void put_whole(std::string& out, const Command& command);
void put_whole(std::string& out, const World& world);
void put_whole(std::string& out, const PlayerView& view);
void put_patch(std::string& out, const World& before, const World& now);
void put_patch(std::string& out, const PlayerView& before, const PlayerView& now);

/// Rearranges a series of view patches so that it compresses better. Throws Damaged.
std::string view_patches_to_columns(std::string_view schema, std::string_view patches);

/// Reads values back, by the schema of the release that wrote them. What it gives is not yet checked for faults.
/// Throws Damaged, or BadInput for a name that this release does not know.
class MomentReader {
 public:
  MomentReader(std::string schema, const Content& content, std::span<const Rename> renames = shipped_renames());
  ~MomentReader();

  Command command(ByteReader& in);
  World world(ByteReader& in);
  PlayerView view(ByteReader& in);
  void patch(ByteReader& in, World& world);
  void patch(ByteReader& in, PlayerView& view);
  std::string view_patches_from_columns(std::string_view columns, int count) const;

  /// The names in the schema that neither this release nor a Rename accounts for.
  std::vector<std::string> lost_names() const;

 private:
  std::string schema_;
  const Content& content_;
  std::unique_ptr<codec::Reader> reader_;
};

/// These carry a schema of their own, so they can be read before the content is known.
std::string described(const RunInfo& info);
std::string described(const std::vector<ModFile>& mods);
RunInfo read_run_info(std::string_view bytes);
std::vector<ModFile> read_mods(std::string_view bytes);

}  // namespace underweave
