#include "mapgen/generators/wfc/domains.hpp"

#include <algorithm>
#include <utility>

#include "mapgen/core/error.hpp"
#include "mapgen/core/hash.hpp"
#include "mapgen/core/rng.hpp"

namespace mapgen::collapse {
namespace {

constexpr std::size_t most_domain_bytes = std::size_t{1} << 30;

/// `step` is a side, 6 for a tile taken away, or 7 for all sides.
std::uint64_t step_digest(DomainId id, int step, std::uint64_t argument) {
  return scramble(scramble(static_cast<std::uint64_t>(id) * 8 + step) + argument);
}

template <class Block>
bool has_states(Block block) {
  return (block[0] | block[1]) != 0;
}

/// Without -march, std::popcount is a call for each word.
template <class Block>
int count_states(Block block) {
  block -= block >> 1 & 0x5555555555555555U;
  block = (block & 0x3333333333333333U) + (block >> 2 & 0x3333333333333333U);
  block = (block + (block >> 4)) & 0x0f0f0f0f0f0f0f0fU;
  return static_cast<int>((block[0] + block[1]) * 0x0101010101010101U >> 56);
}

template <class Block>
void set_state(Block* states, std::size_t state, bool present) {
  Block bit{};
  bit[state / 64 % 2] = std::uint64_t{1} << state % 64;
  states[state / 128] = present ? states[state / 128] | bit : states[state / 128] & ~bit;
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

Domains::Domains(const TileSet& set)
    : set_(&set),
      length_((set.states.size() + 127) / 128),
      showers_(set.sides() * max_labels * length_),
      domains_(2),
      pool_(2 * length_),
      kept_(length_),
      singles_(set.states.size(), none) {
  domains_[wild].shows.fill(any_label);
  domains_[wild].count = 1;
  for (std::size_t state = 0; state < set.states.size(); ++state) {
    set_state(kept_.data(), state, true);
    for (int side = 0; side < set.sides(); ++side) {
      const int label = set.states[state].labels[side];
      showers_[(side * max_labels + label) * length_ + state / 128][state / 64 % 2] |= std::uint64_t{1} << state % 64;
      shower_blocks_[side][label] |= std::uint64_t{1} << state / 128;
    }
  }
  store(wild);
}

void Domains::keep_only(std::span<DomainId> ids) {
  Domains fresh(*set_);
  std::vector<DomainId> renumbered(domains_.size(), none);
  renumbered[wild] = wild;
  for (DomainId& id : ids) {
    if (renumbered[id] == none) {
      fresh.kept_.assign(bits(id), bits(id) + length_);
      renumbered[id] = fresh.store(all);
    }
    id = renumbered[id];
  }
  *this = std::move(fresh);
}

DomainId Domains::store(DomainId parent) {
  std::uint64_t blocks = 0;
  for (std::size_t block = 0; block < length_; ++block)
    blocks |= static_cast<std::uint64_t>(has_states(kept_[block])) << block;
  if (blocks == 0) return none;
  const int low = std::countr_zero(blocks);
  const int high = 63 - std::countl_zero(blocks);
  const std::string_view content(reinterpret_cast<const char*>(&kept_[low]), sizeof(Block) * (high - low + 1));
  return by_content_.find_or(scramble(hash_bytes(content) + low), [&] {
    if (bytes() > most_domain_bytes)
      throw BadInput("the tile set needs over 1 GB for a map this large; try a smaller one");
    Domain& domain = domains_.emplace_back();
    domain.blocks = blocks;
    for_each_bit(blocks, [&](int block) { domain.count += count_states(kept_[block]); });
    const int low_half = kept_[low][0] != 0 ? 0 : 1;
    const int high_half = kept_[high][1] != 0 ? 1 : 0;
    domain.first = static_cast<StateIndex>(128 * low + 64 * low_half + std::countr_zero(+kept_[low][low_half]));
    const int last = 128 * high + 64 * high_half + 63 - std::countl_zero(+kept_[high][high_half]);
    const std::int16_t first_tile = set_->states[domain.first].tile;
    if (set_->tiles[first_tile].alone && set_->states[last].tile == first_tile) domain.alone = first_tile;
    pool_.append_range(kept_);
    const DomainId id = static_cast<DomainId>(domains_.size()) - 1;
    find_labels(id, parent);
    return id;
  });
}

/// A few states are asked for their labels. Of many, it is quicker to ask which of the parent's labels still have one.
void Domains::find_labels(DomainId id, DomainId parent) {
  constexpr int few_states = 24;
  std::array<LabelSet, 6> shows{};
  const Block* const states = bits(id);
  const auto still_shown = [&, blocks = domains_[id].blocks](int side, int label) {
    const Block* const showing_it = showers(side, label);
    std::uint8_t& witness = witnesses_[side][label];
    if (has_states(states[witness] & showing_it[witness])) return true;
    for (std::uint64_t left = blocks & shower_blocks_[side][label]; left != 0; left &= left - 1) {
      const int block = std::countr_zero(left);
      if (!has_states(states[block] & showing_it[block])) continue;
      witness = static_cast<std::uint8_t>(block);
      return true;
    }
    return false;
  };
  if (domains_[id].count <= few_states) {
    for_each_state(id, [&](StateIndex state) {
      const auto& labels = set_->states[state].labels;
#pragma GCC unroll 6
      for (int side = 0; side < 6; ++side) shows[side] |= LabelSet{1} << labels[side];
    });
  } else {
    for (int side = 0; side < set_->sides(); ++side)
      for_each_bit(domains_[parent].shows[side],
                   [&](int label) { shows[side] |= static_cast<LabelSet>(still_shown(side, label)) << label; });
  }
  domains_[id].shows = shows;
}

DomainId Domains::of(std::span<const StateIndex> listed) {
  kept_.assign(length_, Block{});
  for (const StateIndex state : listed) set_state(kept_.data(), state, true);
  return store(all);
}

DomainId Domains::only(StateIndex state) {
  if (singles_[state] == none) singles_[state] = of({&state, 1});
  return singles_[state];
}

void Domains::keep_showing(DomainId parent, int side, LabelSet allowed) {
  const LabelSet barred = domains_[parent].shows[side] & ~allowed;
  if (barred == 0) return;
  // It gathers the states that stay or those that go, whichever have fewer labels.
  const LabelSet staying = domains_[parent].shows[side] & allowed;
  const bool removes = std::popcount(barred) < std::popcount(staying);
  std::array<const Block*, max_labels / 2> sets;
  std::size_t count = 0;
  for_each_bit(removes ? barred : staying, [&](int label) { sets[count++] = showers(side, label); });
  for_each_bit(domains_[parent].blocks, [&, kept = kept_.data()](int block) {
    Block gathered{};
    for (std::size_t i = 0; i < count; ++i) gathered |= sets[i][block];
    kept[block] &= removes ? ~gathered : gathered;
  });
}

DomainId Domains::narrowed(DomainId id, int side, LabelSet allowed) {
  if (allowed == 0) return none;
  return by_step_.find_or(step_digest(id, side, allowed), [&] {
    kept_.assign(bits(id), bits(id) + length_);
    keep_showing(id, side, allowed);
    return store(id);
  });
}

DomainId Domains::showing(DomainId id, const std::array<LabelSet, 6>& allowed) {
  const std::uint64_t digest = hash_bytes({reinterpret_cast<const char*>(allowed.data()), sizeof allowed});
  return by_step_.find_or(step_digest(id, 7, digest), [&] {
    kept_.assign(bits(id), bits(id) + length_);
    for (int side = 0; side < set_->sides(); ++side) keep_showing(id, side, allowed[side]);
    return store(id);
  });
}

DomainId Domains::without_tile(DomainId id, int tile_index) {
  return by_step_.find_or(step_digest(id, 6, tile_index), [&] {
    kept_.assign(bits(id), bits(id) + length_);
    const std::vector<State>& states = set_->states;
    for (auto state = std::ranges::lower_bound(states, tile_index, {}, &State::tile);
         state != states.end() && state->tile == tile_index; ++state)
      set_state(kept_.data(), state - states.begin(), false);
    return store(id);
  });
}

DomainId Domains::without_state(DomainId id, StateIndex state) {
  kept_.assign(bits(id), bits(id) + length_);
  set_state(kept_.data(), state, false);
  return store(id);
}

}  // namespace mapgen::collapse
