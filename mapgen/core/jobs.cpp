#include "mapgen/core/jobs.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace mapgen {
namespace {

class BatchPool {
 public:
  BatchPool(SeedRange seeds, int jobs, const std::function<Delivery(SeedRange)>& work)
      : left_(seeds), window_(4 * static_cast<std::size_t>(jobs)), work_(work) {}

  ~BatchPool() {
    {
      const std::scoped_lock lock(mutex_);
      all_taken_ = true;
    }
    room_.notify_all();
    for (std::thread& thread : threads_) thread.join();
  }

  void add_thread() {
    threads_.emplace_back([this] { serve(); });
  }

  /// The next batch in order; empty after the last. Until that is ready, the caller makes batches too.
  Delivery next() {
    std::unique_lock lock(mutex_);
    const auto is_ready = [this] { return in_hand_.empty() ? all_taken_ : in_hand_.front() != nullptr; };
    while (!is_ready()) has_room() ? make_batch(lock) : ready_.wait(lock);
    if (in_hand_.empty()) return nullptr;
    Delivery delivery = std::move(in_hand_.front());
    in_hand_.pop_front();
    room_.notify_one();
    return delivery;
  }

 private:
  bool has_room() const { return !all_taken_ && in_hand_.size() < window_; }

  void serve() {
    std::unique_lock lock(mutex_);
    while (!all_taken_) has_room() ? make_batch(lock) : room_.wait(lock);
  }

  /// Lets go of the lock meanwhile.
  void make_batch(std::unique_lock<std::mutex>& lock) {
    constexpr std::chrono::microseconds aim(500);
    constexpr std::uint64_t largest = 1024;
    const std::uint64_t count = count_;
    const SeedRange batch{left_.first, left_.first + std::min(count - 1, left_.last - left_.first)};
    all_taken_ = batch.last == left_.last;
    left_.first = batch.last + 1;
    Delivery& slot = in_hand_.emplace_back();
    lock.unlock();

    const auto start = std::chrono::steady_clock::now();
    Delivery delivery = attempt(batch);
    const auto took = std::chrono::steady_clock::now() - start;

    lock.lock();
    if (took < aim) count_ = std::min(count * 2, largest);
    if (took > 4 * aim) count_ = (count + 1) / 2;
    slot = std::move(delivery);
    if (&slot == &in_hand_.front()) ready_.notify_one();
  }

  Delivery attempt(SeedRange batch) const {
    try {
      return work_(batch);
    } catch (...) {
      return [error = std::current_exception()] { std::rethrow_exception(error); };
    }
  }

  std::mutex mutex_;
  std::condition_variable room_;
  std::condition_variable ready_;
  SeedRange left_;
  bool all_taken_ = false;
  /// Seeds in the next batch.
  std::uint64_t count_ = 1;
  /// In seed order; a slot is empty while its batch is being made.
  std::deque<Delivery> in_hand_;
  std::size_t window_;
  const std::function<Delivery(SeedRange)>& work_;
  std::vector<std::thread> threads_;
};

}  // namespace

int default_jobs() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

void for_each_batch(SeedRange seeds, int jobs, const std::function<Delivery(SeedRange)>& work) {
  jobs = 1 + static_cast<int>(std::min<std::uint64_t>(std::max(jobs, 1) - 1, seeds.last - seeds.first));
  BatchPool pool(seeds, jobs, work);
  for (int i = 1; i < jobs; ++i) pool.add_thread();
  while (const Delivery delivery = pool.next()) delivery();
}

}  // namespace mapgen
