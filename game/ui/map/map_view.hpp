#pragma once

#include <array>
#include <cstdint>

#include "game/content/content.hpp"
#include "game/protocol/player_view.hpp"
#include "game/ui/map/camera.hpp"
#include "game/ui/map/light.hpp"
#include "game/ui/ui.hpp"

namespace underweave {

/// How a cell is drawn, as on black paper; the theme adapts it afterwards.
struct CellLook {
  char32_t glyph = ' ';
  /// For the second column of a wide cell.
  char32_t second = ' ';
  Style style;
};

/// What a view's lists say of one cell.
struct CellNews {
  TerrainId cloud;
  bool struck = false;
};

/// The looks met in one frame, by a hash of all that decides them.
struct KnownLooks {
  struct Look {
    /// As on black.
    Colour paper;
    CellLook adapted;
  };
  static constexpr int slot_bits = 8;
  std::array<std::uint64_t, 1 << slot_bits> keys{};
  std::array<Look, 1 << slot_bits> looks;
};

/// Draws a floor as the player knows it. Keep one: it reuses its buffers.
class MapView {
 public:
  void draw(Ui& ui, const Content& content, const PlayerView& view, const Camera& camera);

 private:
  Light light_;
  Layer<CellNews> news_;
  KnownLooks looks_;
};

/// The kind of the view's floor.
FloorKind floor_kind(const Content& content, const PlayerView& view);

/// A plain wall, bare ground or nothing at all, which needs no word of explanation.
bool is_featureless(const TerrainDef& def);

/// A definition's symbol where the terminal has one, or else its glyph.
char32_t glyph_of(const Ui& ui, const Entry& entry);
char32_t glyph_of(const Ui& ui, const Content& content, const SeenItem& item);

/// The colour of terrain on an island.
Colour chart_ink(const ChartLook& chart, const TerrainDef& def);

/// What marks a cell where something is about to happen. Beyond next turn it is the number of turns.
CellLook omen_look(const Omen& omen);

/// Puts a colour behind a cell that is already drawn, or reverses it on a terminal with few colours.
void highlight(Ui& ui, const Camera& camera, Point cell, Colour colour);

}  // namespace underweave
