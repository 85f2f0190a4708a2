#pragma once

#include <atomic>
#include <memory>
#include <string>
#include <string_view>

#include "game/run/background_sync.hpp"

namespace underweave {

inline constexpr std::string_view run_extension = ".run";

/// A run's file on disk, locked against other programs for as long as this lives. It only ever grows by whole
/// additions, or is swapped for a whole new one. Writing never throws: what could not be written waits for the next
/// try.
class SaveFile {
 public:
  /// A file that append() will create as STEM.run, or under a numbered name if that is taken.
  static std::unique_ptr<SaveFile> named_after(std::string stem);
  /// Locks an existing file and gives what it holds. Throws Failure if another program has it, or else BadInput.
  static std::unique_ptr<SaveFile> open(const std::string& path, std::string& bytes);

  /// In the system's hands on return, so that it outlives this process; on the disk a second later.
  void append(std::string_view bytes);
  /// Swaps in a shorter file that says the same. If that fails, the longer one stays.
  void replace(std::string bytes);

  const std::string& path() const { return path_; }
  std::size_t size() const { return size_; }
  /// The system's reason why the file is not up to date, or nothing.
  std::string trouble() const;

 private:
  struct Descriptor;
  using Handle = std::shared_ptr<const Descriptor>;

  SaveFile() = default;

  static Handle open_descriptor(const std::string& path, int flags);
  bool create();
  bool extend();
  void sync_soon();

  std::string stem_;
  std::string path_;
  /// Holds the lock.
  Handle file_;
  bool writable_ = false;
  std::size_t size_ = 0;
  std::string unwritten_;
  int write_error_ = 0;
  std::atomic<int> sync_error_ = 0;
  BackgroundSync sync_;
};

}  // namespace underweave
