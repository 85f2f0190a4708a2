#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace fuzz {

using Samples = std::vector<std::string>;

/// One reader under test. A file of entries/ defines it, and is named after it.
struct Entry {
  /// Sound inputs to start from. They may be read from the top folder.
  std::function<Samples()> samples;
  /// Reads the input, and uses what it read. It may throw BadInput; anything else but a return is a fault.
  std::function<void(std::string_view)> read;
  /// Whether inputs are also changed a line, a number or a TOML value at a time.
  bool text = true;

  /// False if the reader refused it.
  bool accepts(std::string_view input) const;
};

std::map<std::string, Entry, std::less<>>& entries();

/// Adds an entry as the program starts.
struct Listed {
  Listed(const std::string& name, Entry entry) { entries().emplace(name, std::move(entry)); }
};

/// Throws std::logic_error unless it holds.
void expect(bool holds, const char* promise);

std::string sample_file(const std::string& path);

/// The TOML examples of a page of the manual.
Samples examples_in(const std::string& page);

}  // namespace fuzz
