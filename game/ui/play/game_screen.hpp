#pragma once

#include <optional>
#include <vector>

#include "game/content/content.hpp"
#include "game/protocol/player_view.hpp"
#include "game/ui/map/camera.hpp"
#include "game/ui/map/map_view.hpp"
#include "game/ui/play/log.hpp"
#include "game/ui/play/sidebar.hpp"
#include "game/ui/ui.hpp"

namespace underweave {

/// The map, sidebar and log of one PlayerView after another: what play, replays and the bot's games all show.
/// Call draw() from a Ui::Screen, or just before Console::show(ui.canvas).
class GameScreen {
 public:
  GameScreen(Ui& ui, const Content& content) : ui_(ui), content_(content) {}

  /// Logs the view's events. Call it once for each new view.
  void note(const PlayerView& view);
  void draw(const PlayerView& view);
  /// Plays the view's missiles, bolts and blasts over the open screens, unless a key comes first.
  void animate(const PlayerView& view);

  const Camera& camera() const { return camera_; }
  /// The cell under a point of the screen: on the map, or that of a line in the sidebar.
  std::optional<Point> cell_at(Point screen) const;
  Rect map_area() const { return map_area_; }

  Log log;
  /// While set, one view's messages do not age the last one's: a whole walk is one piece of news.
  bool gathering = false;
  /// On the last line, before the floor's code. Parts that do not fit are left out from the end.
  std::vector<Text> footer;
  /// A hint, a lesson or a warning, on a strip at the edge of the map. It never takes a key.
  Text banner;
  /// The cell that the view and the cursor follow, if not the player's.
  std::optional<Point> focus;
  /// What the screen reader is told of the focus, after the banner.
  Text details;

 private:
  void animate_claim(const PlayerView& view);
  void draw_map(const PlayerView& view);
  void draw_log(Rect area);
  void draw_banner();
  void draw_footer(const PlayerView& view);
  void draw_in_words(const PlayerView& view);

  Ui& ui_;
  const Content& content_;
  Camera camera_;
  /// As it was before there was a focus, to go back to.
  std::optional<Camera> camera_at_rest_;
  MapView map_;
  Rect map_area_;
  bool banner_on_top_ = false;
  Legend legend_;
};

}  // namespace underweave
