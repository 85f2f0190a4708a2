#include "mapgen/pipeline/registry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"

namespace mapgen {

void Registry::add_step(std::string name, std::string summary, const std::function<void(Draft&)>& step) {
  add({std::move(name), std::move(summary), false, [step] { return Operation{{}, step}; }});
}

void Registry::add(Entry entry) {
  entry.name = lowercase(entry.name);
  std::erase_if(entries_, [&](const Entry& old) { return old.name == entry.name; });
  entries_.push_back(std::move(entry));
}

const Registry::Entry& Registry::find(std::string_view name) const {
  const auto found = std::ranges::find(entries_, lowercase(trimmed(name)), &Entry::name);
  if (found != entries_.end()) return *found;
  const std::vector names(std::from_range, std::views::transform(entries_, &Entry::name));
  throw BadInput(fmt::format("there is no generator or step '{}'; {}", printable(name), suggestion(name, names)));
}

}  // namespace mapgen
