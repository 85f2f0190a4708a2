#pragma once

#include <deque>
#include <string>

#include "game/protocol/event.hpp"
#include "game/ui/ui.hpp"

namespace underweave {

/// What the player has been told. A message that comes again is counted, not repeated.
class Log {
 public:
  /// What has been said so far is no longer news.
  void age() { ++moment_; }
  /// Merges it with the same words from this moment, or with the last entry. `turn` is -1 if it is not known.
  void add(std::string text, Tone tone, int turn);

  /// The news as one paragraph, after as many older messages as fit `area` whole.
  Text recent(const Theme& theme, Size area) const;
  Text news(const Theme& theme) const;
  /// The last few entries, a line to each.
  Text last(const Theme& theme, int count) const;
  /// The whole log, to scroll and search.
  void browse(Ui& ui) const;

 private:
  struct Entry {
    std::string text;
    Tone tone = Tone::plain;
    int turn = 0;
    int moment = 0;
    int times = 1;

    std::string words() const;
  };

  Text from(const Theme& theme, std::size_t first) const;

  std::deque<Entry> entries_;
  int moment_ = 0;
};

}  // namespace underweave
