#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/party/party.hpp"
#include "game/ui/claim/board.hpp"

namespace underweave {

/// The keys for regions A to D. A person who plays alone, or in turn, uses the letters themselves.
std::string_view party_keys(const PartyOptions& options, int seat);

/// Draws a party. `shown` is its view, or a frame of a ceremony.
struct Stage {
  Ui& ui;
  const Content& content;
  const Party& party;

  void draw(const ClaimView& shown, bool paused = false) const;
  /// The final standings. The confetti falls with `frame`.
  void draw_podium(int frame) const;
  /// The region under a point of the screen.
  int region_at(Point screen) const;

  std::string name(int seat) const;
  Token token(int seat) const;
  /// "Player 1 wins!", or who shares the win.
  std::string verdict() const;
};

}  // namespace underweave
