#include "game/run/background_sync.hpp"

#include <pthread.h>

#include <chrono>
#include <csignal>
#include <utility>

namespace underweave {

BackgroundSync::~BackgroundSync() {
  {
    const std::scoped_lock lock(mutex_);
    ending_ = true;
  }
  wake_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void BackgroundSync::schedule(std::function<void()> job) {
  const std::scoped_lock lock(mutex_);
  if (!std::exchange(job_, std::move(job))) wake_.notify_one();
  if (!thread_.joinable()) thread_ = std::thread([this] { work(); });
}

void BackgroundSync::work() {
  // Signals are for the thread that waits on the terminal.
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, nullptr);

  std::unique_lock lock(mutex_);
  for (;;) {
    wake_.wait(lock, [this] { return job_ || ending_; });
    wake_.wait_for(lock, std::chrono::seconds(1), [this] { return ending_; });
    if (!job_) return;
    const std::function<void()> job = std::exchange(job_, nullptr);
    lock.unlock();
    job();
    lock.lock();
  }
}

}  // namespace underweave
