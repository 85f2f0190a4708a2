#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "mapgen/generators/wfc/tile_set.hpp"

namespace mapgen::collapse {

/// The states that a cell may still take, as a number given out by Domains.
using DomainId = std::int32_t;

struct Domain {
  /// The labels that its states show on each side.
  std::array<LabelSet, 6> shows{};
  /// A bit for each block of 128 states that it has any of.
  std::uint64_t blocks = 0;
  std::int32_t count = 0;
  /// Its lowest state.
  StateIndex first = 0;
  /// If all its states are one tile that may not touch its own kind, that tile; else -1.
  std::int16_t alone = -1;
};

/// Every domain met so far, each stored once, and what narrowing it gave. Cells across a map go through the same few
/// domains, so a cell is one number and most narrowing is one look-up.
class Domains {
 public:
  static constexpr DomainId none = 0;
  /// Suits any neighbour, and is never narrowed.
  static constexpr DomainId wild = 1;
  static constexpr DomainId all = 2;

  /// The set must outlive this.
  explicit Domains(const TileSet& set);

  const TileSet& set() const { return *set_; }
  /// About how much memory it takes, reckoned alike on every machine.
  std::size_t bytes() const { return (sizeof(Block) * length_ + 128) * domains_.size(); }
  /// Valid until the next narrowing.
  const Domain& operator[](DomainId id) const { return domains_[id]; }
  /// Calls `visit(StateIndex)` in ascending order.
  template <class Visit>
  void for_each_state(DomainId id, Visit&& visit) const {
    for_each_bit(domains_[id].blocks, [&, states = bits(id)](int block) {
      for (const int half : {0, 1})
        for_each_bit(states[block][half],
                     [&](int bit) { visit(static_cast<StateIndex>(128 * block + 64 * half + bit)); });
    });
  }

  /// Forgets every domain but these, which get new numbers.
  void keep_only(std::span<DomainId> ids);

  DomainId of(std::span<const StateIndex> listed);
  DomainId only(StateIndex state);
  DomainId showing(DomainId id, int side, LabelSet allowed) {
    const LabelSet shown = domains_[id].shows[side];
    return (shown & ~allowed) == 0 ? id : narrowed(id, side, shown & allowed);
  }
  /// The same for every side at once, without the domains in between.
  DomainId showing(DomainId id, const std::array<LabelSet, 6>& allowed);
  DomainId without_tile(DomainId id, int tile_index);
  DomainId without_state(DomainId id, StateIndex state);

 private:
  /// A bit for each of 128 states. A set of states is a row of `length_` blocks.
  using Block = std::uint64_t __attribute__((vector_size(16)));
  static_assert(max_states <= 64 * 128);

  template <class Visit>
  static void for_each_bit(std::uint64_t bits, Visit&& visit) {
    for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
  }

  /// An open-addressed table from 64-bit digests to domains.
  class Memo {
   public:
    template <class Make>
    DomainId find_or(std::uint64_t key, Make make);

   private:
    struct Slot {
      std::uint64_t key = 0;
      DomainId id = -1;
    };
    Slot& slot(std::uint64_t key);

    std::vector<Slot> slots_ = std::vector<Slot>(1024);
    std::size_t used_ = 0;
  };

  const Block* bits(DomainId id) const { return &pool_[id * length_]; }
  const Block* showers(int side, int label) const { return &showers_[(side * max_labels + label) * length_]; }
  DomainId narrowed(DomainId id, int side, LabelSet allowed);
  /// Takes from `kept_`, which lies in `parent`, the states that show another label on that side.
  void keep_showing(DomainId parent, int side, LabelSet allowed);
  /// The domain of the states in `kept_`, which all lie in `parent`.
  DomainId store(DomainId parent);
  void find_labels(DomainId id, DomainId parent);

  const TileSet* set_;
  std::size_t length_;
  /// For each side and label, the set of states that show it.
  std::vector<Block> showers_;
  /// For each side and label, the blocks of that set that are not empty.
  std::array<std::array<std::uint64_t, max_labels>, 6> shower_blocks_{};
  /// The block in which each was last found to meet a domain, and is likely to meet the next.
  std::array<std::array<std::uint8_t, max_labels>, 6> witnesses_{};
  std::vector<Domain> domains_;
  /// Each domain's set of states.
  std::vector<Block> pool_;
  std::vector<Block> kept_;
  /// For each state, the domain of it alone, once known.
  std::vector<DomainId> singles_;
  Memo by_content_;
  Memo by_step_;
};

}  // namespace mapgen::collapse
