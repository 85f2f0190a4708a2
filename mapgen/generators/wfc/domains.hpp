#pragma once

#include <array>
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
  std::int32_t first = 0;
  std::int32_t count = 0;
  /// If all its states are one tile that may not touch its own kind, that tile; else -1.
  std::int32_t alone = -1;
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
  std::size_t bytes() const { return 2 * pool_.size() + 128 * domains_.size(); }
  /// Both are valid until the next narrowing.
  const Domain& operator[](DomainId id) const { return domains_[id]; }
  std::span<const StateIndex> states(DomainId id) const {
    return std::span(pool_).subspan(domains_[id].first, domains_[id].count);
  }

  /// Forgets every domain but these, which get new numbers.
  void keep_only(std::span<DomainId> ids);

  /// These states, which must ascend.
  DomainId of(std::span<const StateIndex> listed);
  DomainId showing(DomainId id, int side, LabelSet allowed) {
    const LabelSet shown = domains_[id].shows[side];
    return (shown & ~allowed) == 0 ? id : narrowed(id, side, shown & allowed);
  }
  DomainId without_tile(DomainId id, int tile_index);
  DomainId without_state(DomainId id, StateIndex state);

 private:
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

  DomainId narrowed(DomainId id, int side, LabelSet allowed);
  template <class Keep>
  DomainId filtered(DomainId id, Keep keep);

  const TileSet* set_;
  std::vector<Domain> domains_;
  std::vector<StateIndex> pool_;
  std::vector<StateIndex> kept_;
  Memo by_content_;
  Memo by_step_;
};

}  // namespace mapgen::collapse
