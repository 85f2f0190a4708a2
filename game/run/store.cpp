#include "game/run/store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <functional>

#include "game/run/recording.hpp"
#include "game/run/save_file.hpp"
#include "mapgen/core/environment.hpp"
#include "mapgen/core/files.hpp"

namespace underweave {
namespace {

namespace fs = std::filesystem;

constexpr const char* file_name_time = "%Y%m%d-%H%M%S";

fs::path xdg_folder(const char* variable, const char* under_home) {
  const std::string_view given = mapgen::environment(variable);
  return fs::absolute(given.empty() ? fs::path(mapgen::environment("HOME")) / under_home : fs::path(given)) /
         "underweave";
}

std::vector<std::string> run_paths(const std::string& folder) {
  std::vector<std::pair<fs::file_time_type, std::string>> dated;
  std::error_code error;
  for (fs::directory_iterator at(folder + "/runs", error), end; !error && at != end; at.increment(error)) {
    std::error_code gone;
    if (at->path().extension() == run_extension && at->is_regular_file(gone))
      dated.emplace_back(at->last_write_time(gone), at->path().string());
  }
  std::ranges::sort(dated, std::greater());
  std::vector<std::string> paths;
  paths.reserve(dated.size());
  for (auto& entry : dated) paths.push_back(std::move(entry.second));
  return paths;
}

/// A finished run's head says all that there is to list, so the rest of its file is not read.
std::optional<RunInfo> finished_head(const std::string& path) {
  std::array<char, 1024> start;
  std::ifstream file(path, std::ios::binary);
  file.read(start.data(), start.size());
  try {
    const RunInfo head = read_head({start.data(), static_cast<std::size_t>(file.gcount())});
    return head.finished() ? std::optional(head) : std::nullopt;
  } catch (const mapgen::BadInput&) {
    return std::nullopt;
  }
}

StoredRun inspect_run(const std::string& path) {
  if (const auto head = finished_head(path)) return {path, *head};
  try {
    const Recording recording(mapgen::read_file(path, largest_run_file));
    return {path, recording.info(), recording.damaged()};
  } catch (const mapgen::BadInput& error) {
    return {.path = path, .fault = error.what()};
  }
}

/// Stops when `visit` returns false.
void visit_runs(const std::string& folder, const std::function<bool(StoredRun)>& visit) {
  for (const std::string& path : run_paths(folder)) {
    std::error_code unknown;
    if (!fs::exists(recovery_stem(path) + std::string(run_extension), unknown) && !visit(inspect_run(path))) return;
  }
}

std::string write_in_folder(const fs::path& path, std::string_view text) {
  std::error_code told_by_the_write;
  fs::create_directories(path.parent_path(), told_by_the_write);
  mapgen::write_file(path.string(), text);
  return path.string();
}

}  // namespace

Store Store::standard() { return {xdg_folder("XDG_DATA_HOME", ".local/share").string()}; }

std::string standard_config_path() { return (xdg_folder("XDG_CONFIG_HOME", ".config") / "config.toml").string(); }

std::vector<StoredRun> Store::runs() const {
  std::vector<StoredRun> all;
  visit_runs(folder, [&](StoredRun run) {
    all.push_back(std::move(run));
    return true;
  });
  return all;
}

std::optional<StoredRun> Store::latest() const {
  std::optional<StoredRun> found;
  visit_runs(folder, [&](StoredRun run) {
    found = std::move(run);
    return false;
  });
  return found;
}

std::optional<StoredRun> Store::latest_unfinished() const {
  std::optional<StoredRun> found;
  visit_runs(folder, [&](StoredRun run) {
    if (run.info.finished()) return true;
    // A whole run of the player's own comes before any later side game.
    const bool whole = run.info.mode != Mode::floor && run.info.mode != Mode::takeover;
    if (whole || !found) found = std::move(run);
    return !whole;
  });
  return found;
}

std::string file_name_of(const std::string& seed) {
  std::string name = mapgen::lowercase(seed.substr(0, 24));
  std::ranges::replace_if(
      name, [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); }, '_');
  return name;
}

std::string Store::stem_for(const RunInfo& info) const {
  return fmt::format("{}/runs/{}-{}", folder, time_text(info.started, file_name_time), file_name_of(info.seed));
}

std::string Store::write_morgue(const std::string& run_path, std::string_view text) const {
  return write_in_folder(fs::path(folder) / "morgue" / fs::path(run_path).filename().replace_extension(".txt"), text);
}

std::string Store::write_report(std::string_view text) const {
  const std::string stem = fmt::format("{}/reports/report-{}", folder, time_text(std::time(nullptr), file_name_time));
  std::string path = stem + ".txt";
  std::error_code unknown;
  for (int number = 2; fs::exists(path, unknown); ++number) path = fmt::format("{}-{}.txt", stem, number);
  return write_in_folder(path, text);
}

std::string recovery_stem(const std::string& damaged_path) {
  return fs::path(damaged_path).replace_extension().string() + "-recovered";
}

std::string short_path(const std::string& path) {
  const std::string home(mapgen::environment("HOME"));
  const bool at_home = home.size() > 1 && path.starts_with(home + "/");
  return mapgen::printable(at_home ? "~" + path.substr(home.size()) : path);
}

std::string time_text(std::int64_t seconds, const char* pattern, bool utc) {
  const auto moment = static_cast<std::time_t>(seconds);
  std::tm parts{};
  if ((utc ? gmtime_r(&moment, &parts) : localtime_r(&moment, &parts)) == nullptr) return "?";
  std::array<char, 64> text;
  return {text.data(), std::strftime(text.data(), text.size(), pattern, &parts)};
}

std::string daily_seed(std::int64_t seconds) { return time_text(seconds, "daily-%Y-%m-%d", true); }

}  // namespace underweave
