#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "game/content/content.hpp"

// A run's file is one line of text and then checksummed records; docs/file-formats.md has the layout.
// The views in these structs point into the bytes that they were parsed from.

namespace underweave {

/// Raised for any change that the schemas in a file cannot express.
inline constexpr int run_format = 1;

inline constexpr std::size_t largest_run_file = 256 << 20;

/// As "0.1.0".
std::string_view release_version();

/// Stands for the rules, the generators and this content: where two agree, the same commands give the same game.
std::uint64_t rules_fingerprint(const Content& content, std::string_view schema);

std::string first_line_of_run();
/// What follows the first line. Throws BadInput if this is no run, or one of a newer format.
std::string_view after_first_line(std::string_view file);

enum class RecordKind : char { head = 'H', mods = 'M', edition = 'E', chapter = 'C', step = 'S' };

struct Record {
  RecordKind kind = RecordKind::head;
  std::string_view payload;
  /// With its frame and checksum.
  std::string_view framed;
};

void put_record(std::string& out, RecordKind kind, std::string_view payload);
/// Takes the first record off `bytes`, unless it is cut short or fails its checksum.
std::optional<Record> take_record(std::string_view& bytes);

/// Who wrote the records that follow.
struct Edition {
  std::string_view release;
  std::uint64_t rules = 0;
  /// Compressed.
  std::string_view schema;
};

/// One command, and all that it changed.
struct Step {
  int turn = 0;
  int depth = 0;
  /// The low bits of the state's hash afterwards.
  std::uint16_t check = 0;
  std::string_view command;
  std::string_view view_patch;
  std::string_view world_patch;
};

/// Unpacking a chapter means unpacking up to this many before it.
inline constexpr int most_primed_in_a_row = 15;

/// The steps since the last chapter, packed and without their world patches, and the whole state after them.
/// It replaces their own records.
struct Chapter {
  int turn = 0;
  int depth = 0;
  int steps = 0;
  /// Whether each compressed part has that of the chapter before as its primer.
  bool primed = false;
  std::uint64_t hash = 0;
  std::string_view checks;
  /// These three are compressed.
  std::string_view commands;
  std::string_view view_columns;
  std::string_view snapshot;
};

void put_record(std::string& out, const Edition& edition);
void put_record(std::string& out, const Step& step);
void put_record(std::string& out, const Chapter& chapter);

/// Each throws Damaged. An edition from a newer release throws BadInput.
Edition parse_edition(std::string_view payload);
Step parse_step(std::string_view payload);
Chapter parse_chapter(std::string_view payload);

}  // namespace underweave
