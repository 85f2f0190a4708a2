#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace underweave {

/// Runs the latest job that it was given, about a second later and on a thread of its own, so that play never waits
/// for the disk. It sleeps while there is none, and runs the last one before it is destroyed.
class BackgroundSync {
 public:
  BackgroundSync() = default;
  ~BackgroundSync();

  void schedule(std::function<void()> job);

 private:
  void work();

  std::mutex mutex_;
  std::condition_variable wake_;
  std::function<void()> job_;
  bool ending_ = false;
  std::thread thread_;
};

}  // namespace underweave
