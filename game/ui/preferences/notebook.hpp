#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>

namespace underweave {

/// What the player has been shown in any run: hints, and creatures met. It is a file with a line to each. Losing it
/// only repeats some hints, so a failure to read or write it passes in silence.
class Notebook {
 public:
  /// With an empty path it lasts only as long as the object.
  explicit Notebook(std::string path);

  bool has(std::string_view entry) const { return entries_.contains(entry); }
  void add(std::string_view entry);

 private:
  std::string path_;
  std::set<std::string, std::less<>> entries_;
};

}  // namespace underweave
