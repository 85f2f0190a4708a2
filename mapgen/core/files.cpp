#include "mapgen/core/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"

namespace mapgen {

std::string read_file(const std::string& path, std::size_t limit) {
  const auto close = [](std::FILE* open) { std::fclose(open); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), "rb"), close);
  std::string bytes;
  std::array<char, 1 << 16> block;
  while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (bytes.size() > limit)
      throw BadInput(fmt::format("{} is larger than the limit of {} bytes", printable(path), limit));
  }
  if (!file || std::ferror(file.get()) != 0)
    throw BadInput(fmt::format("cannot read {}: {}", printable(path), std::strerror(errno)));
  return bytes;
}

AtomicFile::AtomicFile(const std::string& path) : path_(path) {
  std::error_code unknown;
  const auto existing = std::filesystem::status(path, unknown);
  if (std::filesystem::is_other(existing) || std::filesystem::is_directory(existing)) {
    // A pipe or a device is written to, never replaced. A folder fails here, before any work.
    descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
  } else {
    const bool replaces = std::filesystem::is_regular_file(existing);
    if (replaces) path_ = std::filesystem::canonical(path).string();
    temporary_ = fmt::format("{}.{}.part", path_, ::getpid());
    const auto mode = replaces ? static_cast<mode_t>(existing.permissions()) : mode_t{0666};
    descriptor_ = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, mode);
  }
  if (descriptor_ < 0) fail();
}

AtomicFile::~AtomicFile() {
  ::close(descriptor_);
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

void AtomicFile::commit() {
  if (temporary_.empty()) return;
  if (::fsync(descriptor_) != 0 || std::rename(temporary_.c_str(), path_.c_str()) != 0) fail();
  temporary_.clear();
}

void AtomicFile::fail() const {
  const std::string reason = std::strerror(errno);
  throw Failure(fmt::format("cannot write {}: {}", printable(path_), reason));
}

void write_file(const std::string& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace mapgen
