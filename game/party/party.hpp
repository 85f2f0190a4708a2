#pragma once

#include <optional>
#include <vector>

#include "game/content/content.hpp"
#include "game/protocol/claim_view.hpp"
#include "mapgen/core/options.hpp"
#include "mapgen/core/seed.hpp"

// The party's rules. They know nothing of screens or of real time.

namespace underweave {

inline constexpr int party_rounds = 5;
inline constexpr int longest_party_clock = 120;

struct PartyOptions {
  /// People at the keyboard, who take the first seats.
  int players = 1;
  /// Seconds in a round. With 0 there is no clock, and the seats claim in turn, the one with fewest points first.
  int clock = 10;
  /// The act whose rivals take the other seats.
  int rivals = 1;
  std::optional<mapgen::Seed> seed;

  friend bool operator==(const PartyOptions&, const PartyOptions&) = default;
};

/// For the command line; all but the seed.
mapgen::Options describe(PartyOptions& options);

/// The rivals of an act, counted from 1.
const std::vector<RivalDef>& party_rivals(const Content& content, int act);

class Party {
 public:
  /// With round one dealt. Without a seed, one is drawn.
  Party(const Content& content, PartyOptions options);

  const PartyOptions& options() const { return options_; }
  /// The whole board. Its tallies are empty until the round is over.
  const ClaimView& view() const { return view_; }
  const std::vector<int>& areas() const;
  /// Null for a person's seat.
  const RivalDef* rival(int seat) const;
  int milliseconds_left() const { return options_.clock * 1000 - now_; }
  /// Without a clock, the seat that claims next.
  std::optional<int> turn() const;

  /// False, with nothing changed, if the region is taken, or the seat has claimed or must wait its turn.
  bool claim(int seat, int region);
  /// Lets the rivals think, signal and claim, and the clock run down.
  void pass_time(int milliseconds);
  /// After a round has been counted, unless it was the last.
  void next_round();

 private:
  /// What a rival makes of this round's board.
  struct Hunch {
    /// Each region's area, as it misjudges it.
    std::vector<int> areas;
    /// When it next signals or claims.
    int due = 0;
    bool bluffs = false;
  };

  void deal(int round);
  Hunch form_hunch(const RivalDef& rival);
  void let_rival_act(int seat);
  void end_round();
  int signal_time() const;

  PartyOptions options_;
  std::vector<RivalDef> rivals_;
  Rng rng_;
  ClaimView view_;
  /// By seat.
  std::vector<Hunch> hunches_;
  std::vector<int> order_;
  int now_ = 0;
};

}  // namespace underweave
