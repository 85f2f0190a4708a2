#include "game/run/intent.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <exception>
#include <fstream>

#include "game/run/codec/kinds.hpp"
#include "mapgen/core/text.hpp"

namespace underweave {
namespace {

constexpr std::size_t intent_length = 64;

std::string intent_path(const std::string& run_path) { return run_path + ".intent"; }

std::string command_words(const Command& command) {
  const std::string_view verb = name_of(command.verb);
  const auto slot = static_cast<char>('a' + command.slot);
  switch (command.verb) {
    case Verb::move:
      return fmt::format("{} {}", verb, codec::Enumerators<Direction>::names[static_cast<int>(command.direction) & 7]);
    case Verb::drop:
    case Verb::equip:
    case Verb::choose: return fmt::format("{} item {}", verb, slot);
    case Verb::use:
    case Verb::hurl: return fmt::format("{} item {} at {},{}", verb, slot, command.at.x, command.at.y);
    default: return std::string(verb);
  }
}

}  // namespace

IntentFile::IntentFile(const std::string& run_path)
    : path_(intent_path(run_path)),
      descriptor_(::open(path_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666)) {}

IntentFile::~IntentFile() {
  if (descriptor_ < 0) return;
  ::close(descriptor_);
  if (std::uncaught_exceptions() == 0) ::unlink(path_.c_str());
}

void IntentFile::note(int moves, const Command& command) const {
  write(fmt::format("{} {}", moves, command_words(command)));
}

void IntentFile::withdraw() const { write(""); }

void IntentFile::write(std::string line) const {
  line.resize(intent_length, ' ');
  [[maybe_unused]] const ssize_t written = ::pwrite(descriptor_, line.data(), line.size(), 0);
}

std::string unfinished_command(const std::string& run_path, int moves) {
  std::array<char, intent_length + 1> line{};
  std::ifstream(intent_path(run_path)).read(line.data(), intent_length);
  const std::string_view noted = mapgen::trimmed(line.data());
  const std::string start = fmt::format("{} ", moves);
  return noted.starts_with(start) ? std::string(noted.substr(start.size())) : "";
}

}  // namespace underweave
