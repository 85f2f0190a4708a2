#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "mapgen/core/files.hpp"
#include "mapgen/export/text.hpp"

namespace mapgen::cli {

/// As write_file(), from any thread. Ctrl-C waits for the files that are begun, and so leaves no part of one.
void write_whole_file(const std::string& path, std::string_view bytes);
/// The same for all that `write` gives its sink. Ctrl-C gives up the file at the next piece.
void write_whole_file_in_pieces(const std::string& path, const std::function<void(const TextSink&)>& write);

/// Standard output if the path is empty, or else a file that appears once it is complete. Ctrl-C leaves nothing of it.
/// One at a time.
class Destination {
 public:
  explicit Destination(const std::string& path);
  Destination(const Destination&) = delete;
  Destination& operator=(const Destination&) = delete;
  ~Destination();

  void write(std::string_view bytes);
  void finish();

 private:
  std::optional<AtomicFile> file_;
  std::string temporary_;
  std::string pending_;
};

}  // namespace mapgen::cli
