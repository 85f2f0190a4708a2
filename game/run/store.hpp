#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/run/run_info.hpp"
#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"

namespace underweave {

struct StoredRun {
  std::string path;
  RunInfo info;
  bool damaged = false;
  /// Why it cannot be opened at all; `info` then says nothing.
  std::string fault;
};

/// A player's folder of runs, morgue files and reports.
struct Store {
  std::string folder;

  /// $XDG_DATA_HOME/underweave.
  static Store standard();

  /// The last played first. A damaged file is left out once it has been recovered to another.
  std::vector<StoredRun> runs() const;
  /// The first of those.
  std::optional<StoredRun> latest() const;
  /// The first that is not known to be finished, taking a whole run before a single floor or a takeover.

  std::optional<StoredRun> latest_unfinished() const;

  /// Where a new run goes, without the extension.
  std::string stem_for(const RunInfo& info) const;
  /// Each returns the path. Throws std::runtime_error.
  std::string write_morgue(const std::string& run_path, std::string_view text) const;
  std::string write_report(std::string_view text) const;
};

/// A seed as part of a file's name: short, and only letters, digits and '_'.
std::string file_name_of(const std::string& seed);

/// Where the sound part of a damaged file goes, without the extension.
std::string recovery_stem(const std::string& damaged_path);

/// $XDG_CONFIG_HOME/underweave/config.toml.
std::string standard_config_path();

/// For messages: printable, and with "~" for the home folder.
std::string short_path(const std::string& path);

/// By strftime. Local time unless `utc` is set.
std::string time_text(std::int64_t seconds, const char* pattern, bool utc = false);

/// The seed that everyone shares on that day, by UTC.
std::string daily_seed(std::int64_t seconds);

/// Calls `action`, and puts the file's name in any BadInput that it throws.
template <class Action>
auto blaming_file(const std::string& path, Action&& action) {
  try {
    return action();
  } catch (const mapgen::BadInput& error) {
    throw mapgen::BadInput("cannot open " + mapgen::printable(path) + ": " + error.what());
  }
}

}  // namespace underweave
