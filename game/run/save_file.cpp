#include "game/run/save_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "game/run/records.hpp"
#include "mapgen/core/error.hpp"
#include "mapgen/core/files.hpp"
#include "mapgen/core/text.hpp"

namespace underweave {

/// Its methods leave the reason for a failure in errno.
struct SaveFile::Descriptor {
  int number;

  explicit Descriptor(int opened) : number(opened) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    const int reason = errno;
    ::close(number);
    errno = reason;
  }

  /// A file system without locks is no reason to refuse a game.
  bool lock() const { return ::flock(number, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

  bool write_at(std::size_t offset, std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t written = ::pwrite(number, bytes.data(), bytes.size(), static_cast<off_t>(offset));
      if (written < 0 && errno != EINTR) return false;
      const auto count = static_cast<std::size_t>(std::max<ssize_t>(written, 0));
      bytes.remove_prefix(count);
      offset += count;
    }
    return true;
  }

  bool is_at(const std::string& path) const {
    struct stat mine{};
    struct stat there{};
    return ::fstat(number, &mine) == 0 && ::stat(path.c_str(), &there) == 0 && mine.st_ino == there.st_ino &&
           mine.st_dev == there.st_dev;
  }
};

namespace {

void discard_file(const std::string& path) {
  const int reason = errno;
  ::unlink(path.c_str());
  errno = reason;
}

}  // namespace

SaveFile::Handle SaveFile::open_descriptor(const std::string& path, int flags) {
  const int number = ::open(path.c_str(), flags | O_CLOEXEC, 0666);
  return number < 0 ? nullptr : std::make_shared<const Descriptor>(number);
}

std::unique_ptr<SaveFile> SaveFile::named_after(std::string stem) {
  std::unique_ptr<SaveFile> save(new SaveFile);
  save->path_ = stem + std::string(run_extension);
  save->stem_ = std::move(stem);
  return save;
}

std::unique_ptr<SaveFile> SaveFile::open(const std::string& path, std::string& bytes) {
  std::unique_ptr<SaveFile> save(new SaveFile);
  std::error_code error;
  save->path_ = std::filesystem::canonical(path, error).string();
  if (error) throw mapgen::BadInput(error.message());
  if (!std::filesystem::is_regular_file(save->path_)) throw mapgen::BadInput("it is not a file");
  save->file_ = open_descriptor(save->path_, O_RDWR);
  save->writable_ = save->file_ != nullptr;
  if (!save->writable_) {
    save->write_error_ = errno;
    save->file_ = open_descriptor(save->path_, O_RDONLY);
  }
  if (!save->file_) throw mapgen::BadInput(std::strerror(errno));
  // If the file was swapped between opening and locking, its owner is still at work.
  if (!save->file_->lock() || !save->file_->is_at(save->path_))
    throw mapgen::Failure(fmt::format("{} is open in another program; leave that one first", mapgen::printable(path)));
  bytes = mapgen::read_file(save->path_, largest_run_file);
  save->size_ = bytes.size();
  return save;
}

void SaveFile::append(std::string_view bytes) {
  unwritten_ += bytes;
  if (!(file_ ? extend() : create())) {
    write_error_ = errno;
    return;
  }
  write_error_ = 0;
  size_ += unwritten_.size();
  unwritten_.clear();
  sync_soon();
}

bool SaveFile::create() {
  std::error_code error;
  std::filesystem::create_directories(std::filesystem::path(stem_).parent_path(), error);
  errno = error.value();
  // Whoever makes NAME.new has the only claim on NAME.run, which appears whole and locked.
  for (int number = 1; !error; ++number) {
    const std::string name = number == 1 ? stem_ : fmt::format("{}-{}", stem_, number);
    const std::string claim = name + ".new";
    const std::string path = name + std::string(run_extension);
    const Handle file = open_descriptor(claim, O_RDWR | O_CREAT | O_EXCL);
    if (!file && errno == EEXIST) continue;
    if (!file) break;
    const bool taken = ::access(path.c_str(), F_OK) == 0;
    if (!taken && file->lock() && file->write_at(0, unwritten_) && std::rename(claim.c_str(), path.c_str()) == 0) {
      path_ = path;
      file_ = file;
      return writable_ = true;
    }
    discard_file(claim);
    if (!taken) break;
  }
  return false;
}

bool SaveFile::extend() {
  const Handle writer = writable_ ? file_ : open_descriptor(path_, O_WRONLY);
  if (!writer) return false;
  if (writer->write_at(size_, unwritten_)) return true;
  const int reason = errno;
  // Half an addition would read as damage.
  if (::ftruncate(writer->number, static_cast<off_t>(size_)) == 0) errno = reason;
  return false;
}

void SaveFile::replace(std::string bytes) {
  if (!file_) {
    unwritten_ = std::move(bytes);
    return append({});
  }
  if (!writable_) return;
  const std::string temporary = path_ + ".part";
  const Handle file = open_descriptor(temporary, O_RDWR | O_CREAT | O_TRUNC | O_NOFOLLOW);
  if (!file || !file->lock() || !file->write_at(0, bytes) || ::fsync(file->number) != 0 ||
      std::rename(temporary.c_str(), path_.c_str()) != 0)
    return discard_file(temporary);
  file_ = file;
  size_ = bytes.size();
  unwritten_.clear();
  write_error_ = sync_error_ = 0;
  sync_soon();
}

void SaveFile::sync_soon() {
  sync_.schedule([this, file = file_, path = path_] {
    if (::fsync(file->number) != 0) sync_error_ = errno;
    // The file's name is kept by its folder.
    if (const Handle folder = open_descriptor(std::filesystem::path(path).parent_path().string(), O_RDONLY))
      ::fsync(folder->number);
  });
}

std::string SaveFile::trouble() const {
  const int reason = write_error_ != 0 ? write_error_ : sync_error_.load();
  return reason == 0 ? "" : std::strerror(reason);
}

}  // namespace underweave
