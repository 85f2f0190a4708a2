#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "mapgen/core/files.hpp"
#include "tests/support/pty.hpp"

/// A folder that stands in for a player's data and settings, and is removed afterwards.
class PlayerHome {
 public:
  explicit PlayerHome(std::string_view config) {
    if (mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("cannot make " + folder_);
    std::filesystem::create_directory(folder_ + "/underweave");
    if (!config.empty()) mapgen::write_file(folder_ + "/underweave/config.toml", config);
  }
  PlayerHome(const PlayerHome&) = delete;
  PlayerHome& operator=(const PlayerHome&) = delete;
  ~PlayerHome() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  PtyOptions at_home(PtyOptions options = {}) const {
    options.environment.insert({{"XDG_DATA_HOME", folder_}, {"XDG_CONFIG_HOME", folder_}});
    return options;
  }

 private:
  std::string folder_ = std::filesystem::temp_directory_path() / "underweave-XXXXXX";
};

inline std::vector<std::string> game_command(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), UNDERWEAVE_PROGRAM);
  return arguments;
}

/// The real game in a pseudo-terminal, with a home of its own.
struct GamePty : PlayerHome, Pty {
  explicit GamePty(std::vector<std::string> arguments, const PtyOptions& options = {}, std::string_view config = "")
      : PlayerHome(config), Pty(game_command(std::move(arguments)), at_home(options)) {}
};
