#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "game/bot/bot.hpp"
#include "game/run/run.hpp"

namespace underweave::testing {

inline std::unique_ptr<Run> start_run(const Setup& setup, const Store* store = nullptr,
                                      const SharedContent& content = content_with({})) {
  return std::make_unique<Run>(content, std::make_unique<Play>(*content, setup), Mode::run, store);
}

/// Lets the bot make up to that many moves, calling `after` for each.
inline void play_moves(
    Session& session, int moves, BotStyle style = BotStyle::smart, const std::function<void()>& after = [] {}) {
  Bot bot(session.content(), style, 1);
  for (int i = 0; i < moves && bot.play_turn(session); ++i) after();
}

inline std::uint64_t hash_of(const Run& run) { return state_hash(run.play().world()); }

/// A run's file with each record's payload passed through `edit`, under good checksums.
inline std::string with_records_edited(std::string_view file, const std::function<std::string(const Record&)>& edit) {
  std::string edited = first_line_of_run();
  std::string_view rest = after_first_line(file);
  while (const auto record = take_record(rest)) put_record(edited, record->kind, edit(*record));
  return edited;
}

/// As if another release, with other rules, had written it.
inline std::string as_written_by(std::string_view file, std::string_view release) {
  return with_records_edited(file, [&](const Record& record) {
    if (record.kind != RecordKind::edition) return std::string(record.payload);
    Edition edition = parse_edition(record.payload);
    edition.release = release;
    ++edition.rules;
    std::string framed;
    put_record(framed, edition);
    std::string_view rest = framed;
    return std::string(take_record(rest).value_or(Record{}).payload);
  });
}

}  // namespace underweave::testing
