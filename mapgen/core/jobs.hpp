#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

#include "mapgen/core/seed.hpp"

namespace mapgen {

/// The number of threads that this machine runs at once.
int default_jobs();

/// Hands over what a batch made.
using Delivery = std::function<void()>;

/// Cuts `seeds` into batches of about a millisecond, and calls `work` for each on one of `jobs` threads. The calling
/// thread is one of them, and runs the deliveries in order. At most four batches a thread are in hand at once.
/// An exception from either is thrown here when its turn comes, once the threads have stopped.
void for_each_batch(SeedRange seeds, int jobs, const std::function<Delivery(SeedRange)>& work);

/// Calls `make(seed)` on `jobs` threads and `deliver(seed, result)` on the calling one, in the order of the seeds.
/// If `make` throws, every earlier seed is delivered first, so `jobs` never changes what the caller sees.
template <class Make, class Deliver>
void for_each_seed(SeedRange seeds, int jobs, const Make& make, Deliver&& deliver) {
  if (jobs <= 1) {
    for (std::uint64_t seed = seeds.first;; ++seed) {
      deliver(seed, make(seed));
      if (seed == seeds.last) return;
    }
  }
  for_each_batch(seeds, jobs, [&](SeedRange batch) -> Delivery {
    const auto results = std::make_shared<std::vector<std::invoke_result_t<const Make&, std::uint64_t>>>();
    const std::uint64_t count = batch.last - batch.first + 1;
    results->reserve(count);
    std::exception_ptr error;
    try {
      while (results->size() < count) results->push_back(make(batch.first + results->size()));
    } catch (...) {
      error = std::current_exception();
    }
    return [&deliver, batch, results, error] {
      for (std::size_t i = 0; i < results->size(); ++i) deliver(batch.first + i, std::move((*results)[i]));
      if (error) std::rethrow_exception(error);
    };
  });
}

}  // namespace mapgen
