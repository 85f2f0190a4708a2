#include "game/run/recording.hpp"

#include <algorithm>

#include "game/rules/play.hpp"

namespace underweave {
namespace {

constexpr int most_recorded_moves = 1'000'000'000;

RunInfo take_head(std::string_view& records) {
  const std::optional<Record> head = take_record(records);
  if (!head || head->kind != RecordKind::head) fail_as_damaged("it is damaged at its very start");
  return read_run_info(head->payload);
}

}  // namespace

SharedContent content_with(std::vector<ModFile> mods) {
  if (mods.empty()) return {SharedContent(), &shipped_content()};
  return std::make_shared<const Content>(load_content(std::move(mods)));
}

RunInfo read_head(std::string_view file) {
  std::string_view records = after_first_line(file);
  return take_head(records);
}

Recording::Recording(std::string bytes) : bytes_(std::move(bytes)) {
  std::string_view rest = after_first_line(bytes_);
  head_ = take_head(rest);
  take_records(rest);
  find_stretches();
  if (stretches_.empty()) fail_as_damaged("it is damaged before its first turn");
}

void Recording::take_records(std::string_view rest) {
  while (const std::optional<Record> record = take_record(rest)) {
    const bool replaces_steps = record->kind == RecordKind::chapter && parse_chapter(record->payload).steps > 0;
    while (replaces_steps && !records_.empty() && records_.back().kind == RecordKind::step) records_.pop_back();
    records_.push_back(*record);
  }
  damaged_ = !rest.empty();
}

void Recording::find_stretches() {
  info_ = head_;
  editions_.clear();
  stretches_.clear();
  for (const Record& record : records_) add_to_stretches(record);
  // The head was true when it was written, so a file that falls short of it has been cut between two records.
  damaged_ = damaged_ || info_.turn < head_.turn ||
             (head_.finished() && !records_.empty() && records_.back().kind != RecordKind::chapter);
  if (damaged_) {
    info_.outcome = Outcome::playing;
    info_.cause.clear();
  }
}

void Recording::add_to_stretches(const Record& record) {
  const auto open_stretch = [&]() -> Stretch& {
    if (stretches_.empty() || stretches_.back().edition + 1 != editions_.size() || moves() > most_recorded_moves)
      fail_as_damaged("its records are out of order");
    return stretches_.back();
  };
  if (record.kind == RecordKind::edition) {
    editions_.push_back(parse_edition(record.payload));
  } else if (record.kind == RecordKind::step) {
    Stretch& stretch = open_stretch();
    const Step& step = stretch.journal.emplace_back(parse_step(record.payload));
    ++stretch.moves;
    info_.turn = step.turn;
    info_.depth = step.depth;
  } else if (record.kind == RecordKind::chapter) {
    const Chapter chapter = parse_chapter(record.payload);
    if (editions_.empty()) fail_as_damaged("its records are out of order");
    if (chapter.steps > 0) {
      open_stretch().packed = chapter;
      stretches_.back().moves = chapter.steps;
    }
    stretches_.push_back(
        {.first_move = stretches_.empty() ? 0 : moves(), .start = chapter, .edition = editions_.size() - 1});
    info_.turn = chapter.turn;
    info_.depth = chapter.depth;
  }
}

bool Recording::drop_last_moment() {
  if (stretches_.size() == 1 && moves() == 0) return false;
  damaged_ = true;
  records_.pop_back();
  find_stretches();
  return true;
}

const SharedContent& Recording::content() const {
  if (!content_) {
    const auto mods = std::ranges::find(records_, RecordKind::mods, &Record::kind);
    content_ = content_with(mods == records_.end() ? std::vector<ModFile>{} : read_mods(decompressed(mods->payload)));
  }
  return content_;
}

std::size_t Recording::stretch_at(int move) const {
  return std::ranges::upper_bound(stretches_, move, {}, &Stretch::first_move) - stretches_.begin() - 1;
}

bool Recording::has_our_rules(const Stretch& stretch) const {
  if (!our_rules_) our_rules_ = rules_fingerprint(*content(), moment_schema(*content()));
  return editions_[stretch.edition].rules == our_rules_;
}

MomentReader& Recording::reader(const Stretch& stretch) const {
  if (!reader_ || reader_edition_ != stretch.edition)
    reader_ = std::make_unique<MomentReader>(decompressed(editions_[stretch.edition].schema), *content());
  reader_edition_ = stretch.edition;
  return *reader_;
}

std::string Recording::unpack(std::size_t place, std::string_view Chapter::* part) const {
  std::size_t first = place;
  for (; stretches_[first].start.primed; --first)
    if (first == 0 || place - first == most_primed_in_a_row) fail_as_damaged("a chapter has nothing to build on");
  std::string bytes;
  for (; first <= place; ++first) bytes = decompressed(stretches_[first].start.*part, bytes);
  return bytes;
}

World Recording::checked(World world) const {
  if (const auto fault = world_fault(*content(), world)) fail_as_damaged("it holds an impossible game: " + *fault);
  return world;
}

World Recording::first_world(const Stretch& stretch) const {
  const std::string snapshot = unpack(place_of(stretch), &Chapter::snapshot);
  ByteReader in{ByteReader{snapshot}.text()};
  return checked(reader(stretch).world(in));
}

World Recording::last_world() const {
  const Stretch& stretch = stretches_.back();
  World world = first_world(stretch);
  for (const Step& step : stretch.journal) {
    ByteReader in{step.world_patch};
    reader(stretch).patch(in, world);
  }
  return checked(std::move(world));
}

PlayerView Recording::first_view(const Stretch& stretch) const {
  const std::string snapshot = unpack(place_of(stretch), &Chapter::snapshot);
  ByteReader in{snapshot};
  in.text();
  return reader(stretch).view(in);
}

std::string Recording::view_patches(const Stretch& stretch) const {
  if (stretch.packed)
    return reader(stretch).view_patches_from_columns(unpack(place_of(stretch) + 1, &Chapter::view_columns),
                                                     stretch.moves);
  std::string patches;
  for (const Step& step : stretch.journal) patches += step.view_patch;
  return patches;
}

std::vector<Move> Recording::moves_of(const Stretch& stretch) const {
  MomentReader& moments = reader(stretch);
  std::vector<Move> all;
  for (const Step& step : stretch.journal) {
    ByteReader in{step.command};
    all.push_back({moments.command(in), step.check});
  }
  if (!stretch.packed) return all;
  const std::string unpacked = unpack(place_of(stretch) + 1, &Chapter::commands);
  ByteReader commands{unpacked};
  for (ByteReader checks{stretch.packed->checks}; !checks.rest.empty();)
    all.push_back({moments.command(commands), static_cast<std::uint16_t>(checks.fixed(2))});
  return all;
}

}  // namespace underweave
