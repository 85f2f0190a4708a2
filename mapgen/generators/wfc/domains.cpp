#include "mapgen/generators/wfc/domains.hpp"

#include <numeric>
#include <utility>

#include "mapgen/core/error.hpp"
#include "mapgen/core/hash.hpp"
#include "mapgen/core/rng.hpp"

namespace mapgen::collapse {
namespace {

constexpr std::size_t most_domain_bytes = std::size_t{1} << 30;

/// `step` is a side, or 6 for a tile taken away.
std::uint64_t step_digest(DomainId id, int step, std::uint64_t argument) {
  return scramble(scramble(static_cast<std::uint64_t>(id) * 8 + step) + argument);
}

}  // namespace

Domains::Memo::Slot& Domains::Memo::slot(std::uint64_t key) {
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = key & mask;
  while (slots_[at].key != key && slots_[at].id >= 0) at = (at + 1) & mask;
  return slots_[at];
}

template <class Make>
DomainId Domains::Memo::find_or(std::uint64_t key, Make make) {
  Slot& found = slot(key);
  if (found.id >= 0) return found.id;
  const DomainId id = make();
  found = {key, id};
  if (++used_ * 2 > slots_.size()) {
    std::vector<Slot> old(slots_.size() * 2);
    old.swap(slots_);
    for (const Slot& entry : old)
      if (entry.id >= 0) slot(entry.key) = entry;
  }
  return id;
}

Domains::Domains(const TileSet& set) : set_(&set), domains_(2), pool_{0}, kept_(set.states.size()) {
  domains_[wild].shows.fill(any_label);
  domains_[wild].count = 1;
  std::iota(kept_.begin(), kept_.end(), StateIndex{0});
  of(kept_);
}

void Domains::keep_only(std::span<DomainId> ids) {
  Domains fresh(*set_);
  std::vector<DomainId> renumbered(domains_.size(), none);
  renumbered[wild] = wild;
  for (DomainId& id : ids) {
    if (renumbered[id] == none) renumbered[id] = fresh.of(states(id));
    id = renumbered[id];
  }
  *this = std::move(fresh);
}

DomainId Domains::of(std::span<const StateIndex> listed) {
  if (listed.empty()) return none;
  return by_content_.find_or(hash_bytes({reinterpret_cast<const char*>(listed.data()), listed.size_bytes()}), [&] {
    if (bytes() > most_domain_bytes)
      throw BadInput("the tile set needs over 1 GB for a map this large; try a smaller one");
    Domain domain{{}, static_cast<std::int32_t>(pool_.size()), static_cast<std::int32_t>(listed.size())};
    for (const StateIndex state : listed) {
      const auto& labels = set_->states[state].labels;
#pragma GCC unroll 6
      for (int side = 0; side < 6; ++side) domain.shows[side] |= LabelSet{1} << labels[side];
    }
    const int first_tile = set_->states[listed.front()].tile;
    if (set_->tiles[first_tile].alone && set_->states[listed.back()].tile == first_tile) domain.alone = first_tile;
    pool_.insert(pool_.end(), listed.begin(), listed.end());
    domains_.push_back(domain);
    return static_cast<DomainId>(domains_.size()) - 1;
  });
}

template <class Keep>
DomainId Domains::filtered(DomainId id, Keep keep) {
  StateIndex* out = kept_.data();
  for (const StateIndex state : states(id)) {
    *out = state;
    out += keep(state) ? 1 : 0;
  }
  return of({kept_.data(), out});
}

DomainId Domains::narrowed(DomainId id, int side, LabelSet allowed) {
  if (allowed == 0) return none;
  return by_step_.find_or(step_digest(id, side, allowed), [&] {
    const State* const table = set_->states.data();
    return filtered(id, [=](StateIndex state) { return (allowed >> table[state].labels[side] & 1U) != 0; });
  });
}

DomainId Domains::without_tile(DomainId id, int tile_index) {
  return by_step_.find_or(step_digest(id, 6, tile_index), [&] {
    return filtered(id, [&](StateIndex state) { return set_->states[state].tile != tile_index; });
  });
}

DomainId Domains::without_state(DomainId id, StateIndex state) {
  return filtered(id, [state](StateIndex other) { return other != state; });
}

}  // namespace mapgen::collapse
