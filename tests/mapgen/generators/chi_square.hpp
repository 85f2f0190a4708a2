#pragma once

#include <cmath>
#include <map>

/// By how many standard deviations the counts' chi-square exceeds that of equal chances over `kinds` outcomes.
template <class Key>
double excess_chi_square(const std::map<Key, int>& counts, long kinds) {
  double total = 0;
  for (const auto& entry : counts) total += entry.second;
  const double expected = total / static_cast<double>(kinds);
  double chi_square = static_cast<double>(kinds - std::ssize(counts)) * expected;
  for (const auto& entry : counts) chi_square += std::pow(entry.second - expected, 2) / expected;
  const auto freedom = static_cast<double>(kinds - 1);
  return (chi_square - freedom) / std::sqrt(2 * freedom);
}
