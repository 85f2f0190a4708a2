#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace mapgen {

/// The whole file. Throws BadInput if it cannot be read or is larger than `limit` bytes.
std::string read_file(const std::string& path, std::size_t limit);

/// Some editors start a file with one.
inline std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0);
}

/// A file that appears whole or not at all: bytes go to a temporary neighbour, which commit() syncs and renames.
/// Throws Failure with the system's reason; whatever was at the path before then stays.
class AtomicFile {
 public:
  explicit AtomicFile(const std::string& path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  void commit();
  /// Where the bytes are until then; empty for a pipe or a device.
  const std::string& temporary_path() const { return temporary_; }

 private:
  [[noreturn]] void fail() const;

  std::string path_;
  std::string temporary_;
  int descriptor_ = -1;
};

/// One write through an AtomicFile.
void write_file(const std::string& path, std::string_view bytes);

}  // namespace mapgen
