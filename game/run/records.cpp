#include "game/run/records.hpp"

#include <fmt/format.h>

#include <climits>
#include <vector>

#include "game/floors/code.hpp"
#include "game/run/codec/bytes.hpp"
#include "game/world/world.hpp"
#include "mapgen/core/hash.hpp"
#include "mapgen/core/text.hpp"

namespace underweave {
namespace {

constexpr std::string_view run_signature = "underweave run ";
constexpr int checksum_bytes = 4;
constexpr int most_chapter_steps = 1 << 14;

[[noreturn]] void refuse_as_newer(std::string_view which) {
  throw mapgen::BadInput(fmt::format("it comes from a newer release ({}) than this one ({}); upgrade to open it",
                                     mapgen::printable(which), release_version()));
}

std::vector<int> version_numbers(std::string_view version) {
  std::vector<int> numbers;
  for (const std::string_view part : mapgen::split_text(version, '.'))
    numbers.push_back(mapgen::parse_number<int>(part).value_or(0));
  return numbers;
}

std::uint32_t checksum_of(std::string_view bytes) { return static_cast<std::uint32_t>(mapgen::hash_bytes(bytes)); }

int take_count(ByteReader& in, int most = INT_MAX) { return static_cast<int>(in.up_to(most)); }

}  // namespace

std::string_view release_version() { return UNDERWEAVE_VERSION; }

std::uint64_t rules_fingerprint(const Content& content, std::string_view schema) {
  std::uint64_t fingerprint = mapgen::hash_bytes(fmt::format("{} {} {}", rules_version, floor_version, content.digest),
                                                 mapgen::hash_bytes(schema));
  for (const mapgen::TextFile& file : shipped_files())
    if (is_content_path(file.path)) fingerprint = mapgen::hash_bytes(file.text, fingerprint);
  return fingerprint;
}

std::string first_line_of_run() { return fmt::format("{}{}\n", run_signature, run_format); }

std::string_view after_first_line(std::string_view file) {
  const std::size_t end = file.substr(0, 32).find('\n');
  std::optional<int> format;
  if (file.starts_with(run_signature) && end != std::string_view::npos)
    format = mapgen::parse_number<int>(file.substr(run_signature.size(), end - run_signature.size()));
  if (format < 1) throw mapgen::BadInput("it is not an Underweave run, or it is damaged at its very start");
  if (format > run_format) refuse_as_newer(fmt::format("format {}", *format));
  return file.substr(end + 1);
}

void put_record(std::string& out, RecordKind kind, std::string_view payload) {
  const std::size_t start = out.size();
  out.push_back(static_cast<char>(kind));
  put_text(out, payload);
  put_fixed(out, checksum_of(std::string_view(out).substr(start)), checksum_bytes);
}

std::optional<Record> take_record(std::string_view& bytes) {
  if (bytes.empty()) return std::nullopt;
  try {
    ByteReader in{bytes.substr(1)};
    const std::string_view payload = in.text();
    const std::string_view summed = bytes.substr(0, bytes.size() - in.rest.size());
    if (in.fixed(checksum_bytes) != checksum_of(summed)) return std::nullopt;
    const Record record{static_cast<RecordKind>(bytes.front()), payload,
                        bytes.substr(0, summed.size() + checksum_bytes)};
    bytes = in.rest;
    return record;
  } catch (const Damaged&) {
    return std::nullopt;
  }
}

void put_record(std::string& out, const Edition& edition) {
  std::string payload;
  put_text(payload, edition.release);
  put_fixed(payload, edition.rules, 8);
  put_text(payload, edition.schema);
  put_record(out, RecordKind::edition, payload);
}

Edition parse_edition(std::string_view payload) {
  ByteReader in{payload};
  const std::string_view release = in.text();
  if (version_numbers(release) > version_numbers(release_version())) refuse_as_newer(release);
  return {release, in.fixed(8), in.text()};
}

void put_record(std::string& out, const Step& step) {
  std::string payload;
  put_number(payload, step.turn);
  put_number(payload, step.depth);
  put_fixed(payload, step.check, 2);
  for (const std::string_view part : {step.command, step.view_patch, step.world_patch}) put_text(payload, part);
  put_record(out, RecordKind::step, payload);
}

Step parse_step(std::string_view payload) {
  ByteReader in{payload};
  return {take_count(in), take_count(in), static_cast<std::uint16_t>(in.fixed(2)), in.text(), in.text(), in.text()};
}

void put_record(std::string& out, const Chapter& chapter) {
  std::string payload;
  for (const int number : {chapter.turn, chapter.depth, chapter.steps}) put_number(payload, number);
  put_number(payload, chapter.primed ? 1 : 0);
  put_fixed(payload, chapter.hash, 8);
  for (const std::string_view part : {chapter.checks, chapter.commands, chapter.view_columns, chapter.snapshot})
    put_text(payload, part);
  put_record(out, RecordKind::chapter, payload);
}

Chapter parse_chapter(std::string_view payload) {
  ByteReader in{payload};
  const Chapter chapter{take_count(in),   take_count(in), take_count(in, most_chapter_steps),
                        in.up_to(1) == 1, in.fixed(8),    in.text(),
                        in.text(),        in.text(),      in.text()};
  if (std::ssize(chapter.checks) != 2 * chapter.steps) fail_as_damaged("a chapter miscounts its steps");
  return chapter;
}

}  // namespace underweave
