#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "game/run/records.hpp"
#include "game/run/state.hpp"

namespace underweave {

using SharedContent = std::shared_ptr<const Content>;

/// The shipped content under these mods, if any. Throws BadInput.
SharedContent content_with(std::vector<ModFile> mods);

/// A command that was carried out, and the low bits of the state's hash after it.
struct Move {
  Command command;
  std::uint16_t check = 0;
};

/// A snapshot and the moves that follow it.
struct Stretch {
  /// How many moves come before it.
  int first_move = 0;
  int moves = 0;
  /// Holds the snapshot.
  Chapter start;
  /// The moves are in the next chapter, or else still in the journal.
  std::optional<Chapter> packed;
  std::vector<Step> journal;
  std::size_t edition = 0;
};

/// A run's file, as far as it is sound. Parts are unpacked only when asked for, and may throw BadInput then.
class Recording {
 public:
  /// Throws BadInput if it is no run, comes from a newer release, or is damaged before its first moment.
  explicit Recording(std::string bytes);
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;

  /// With the turn and depth of its last moment.
  const RunInfo& info() const { return info_; }
  /// Whether anything had to be left off its end.
  bool damaged() const { return damaged_; }
  const SharedContent& content() const;

  /// Never empty.
  const std::vector<Stretch>& stretches() const { return stretches_; }
  int moves() const { return stretches_.back().first_move + stretches_.back().moves; }
  /// The place of the last stretch that starts at or before that move.
  std::size_t stretch_at(int move) const;

  std::string_view release(const Stretch& stretch) const { return editions_[stretch.edition].release; }
  /// Whether this release would play the stretch out as it was recorded.
  bool has_our_rules(const Stretch& stretch) const;
  MomentReader& reader(const Stretch& stretch) const;

  /// Free of any world_fault().
  World first_world(const Stretch& stretch) const;
  /// Likewise, after the last move. It follows the journal, so it needs no rules.
  World last_world() const;
  PlayerView first_view(const Stretch& stretch) const;
  /// One after another.
  std::string view_patches(const Stretch& stretch) const;
  std::vector<Move> moves_of(const Stretch& stretch) const;

  /// The records after the head, without the steps that a chapter has replaced.
  const std::vector<Record>& records() const { return records_; }
  /// Treats the last moment as damaged. False if it is the only one.
  bool drop_last_moment();

 private:
  void take_records(std::string_view rest);
  void find_stretches();
  void add_to_stretches(const Record& record);
  std::size_t place_of(const Stretch& stretch) const { return &stretch - stretches_.data(); }
  /// A part of the chapter that starts the stretch at that place.
  std::string unpack(std::size_t place, std::string_view Chapter::* part) const;
  World checked(World world) const;

  std::string bytes_;
  RunInfo head_;
  RunInfo info_;
  bool damaged_ = false;
  std::vector<Record> records_;
  std::vector<Edition> editions_;
  std::vector<Stretch> stretches_;

  mutable SharedContent content_;
  mutable std::optional<std::uint64_t> our_rules_;
  mutable std::unique_ptr<MomentReader> reader_;
  mutable std::size_t reader_edition_ = 0;
};

/// The head of a file, from its first few hundred bytes. Throws BadInput.
RunInfo read_head(std::string_view file);

}  // namespace underweave
