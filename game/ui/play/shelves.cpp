#include "game/ui/play/shelves.hpp"

#include <algorithm>
#include <climits>
#include <vector>

namespace underweave {
namespace {

constexpr int no_row = INT_MAX;

int old_row(const Shelved& entry, std::span<const Shelved> before) {
  for (const Shelved& old : before)
    if (old.key == entry.key && old.section == entry.section) return old.row;
  return no_row;
}

/// False if the gaps are too small.
bool shelve_in_place(std::span<Shelved> section, int top, int bottom, std::span<const Shelved> before) {
  std::vector<bool> taken(bottom - top);
  const auto put = [&](Shelved& entry, int row) {
    if (row < top || row > bottom - entry.height) return false;
    const auto first = taken.begin() + (row - top);
    if (std::count(first, first + entry.height, true) > 0) return false;
    std::fill_n(first, entry.height, true);
    entry.row = row;
    return true;
  };
  for (Shelved& entry : section)
    if (!put(entry, old_row(entry, before))) entry.row = no_row;
  for (Shelved& entry : section)
    for (int row = top; entry.row == no_row && !put(entry, row); ++row)
      if (row >= bottom) return false;
  return true;
}

void close_ranks(std::span<Shelved> section, int top, std::span<const Shelved> before) {
  std::vector<Shelved*> order;
  for (Shelved& entry : section) order.push_back(&entry);
  std::ranges::stable_sort(order, {}, [&](const Shelved* entry) { return old_row(*entry, before); });
  for (Shelved* entry : order) {
    entry->row = top;
    top += entry->height;
  }
}

}  // namespace

void shelve(std::span<Shelved> entries, int top, int bottom, std::span<const Shelved> before) {
  while (!entries.empty()) {
    const std::span<Shelved> section =
        entries.first(std::ranges::count(entries, entries[0].section, &Shelved::section));
    entries = entries.subspan(section.size());
    int end = bottom;
    for (const Shelved& later : entries) end -= later.height;
    if (!shelve_in_place(section, top, end, before)) close_ranks(section, top, before);
    for (const Shelved& entry : section) top = std::max(top, entry.row + entry.height);
  }
}

}  // namespace underweave
