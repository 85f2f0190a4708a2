#include "game/ui/claim/hall.hpp"

#include <algorithm>

#include "game/protocol/knowledge.hpp"
#include "game/ui/claim/tally.hpp"
#include "game/ui/map/map_view.hpp"

namespace underweave {
namespace {

struct HallPainter {
  Ui& ui;
  const Content& content;
  const PlayerView& view;
  BoardPlace place;

  Style style_of(const TerrainDef& def) const {
    return ui.theme().adapted({def.colour, ui.lit() ? def.background.value_or(Colour{}) : Colour{}});
  }

  /// A web or a cloud takes the place of a plot's pattern, and leaves its letter.
  void cover(Point p, const TerrainDef& def) const {
    const Point middle = place.middle_of(p);
    mapgen::for_each_point(place.area_of(p), [&](Point at) {
      if (at != middle || view.claim->plots[p] == no_plot) ui.canvas.put(at, {glyph_of(ui, def), style_of(def)});
    });
  }

  void paint_ground(Point p) const {
    const ClaimDef& claim = *content[view.floor].claim;
    const TerrainId terrain = view.terrain[p];
    if (!terrain || terrain == claim.plot) return;
    const TerrainDef& def = content[terrain];
    if (terrain != claim.walkway && terrain != claim.hatch && terrain != claim.stairs) return cover(p, def);
    const Style style =
        terrain == claim.walkway && !ui.lit() ? ui.theme().plain().in(ui.theme().trough) : style_of(def);
    ui.canvas.fill(place.area_of(p), {' ', style});
    ui.canvas.put(place.middle_of(p), {glyph_of(ui, def), style});
  }

  void stand(Point p, Token token, bool stands_out) const {
    draw_token(ui, token, place, p, view.claim->plots[p], stands_out);
  }
};

}  // namespace

std::vector<Token> hall_tokens(const Content& content, const PlayerView& view) {
  std::vector<Token> tokens{{'@', mapgen::rgb(0xffffff)}};
  for (const RivalDef& rival : content[view.floor].claim->rivals)
    tokens.push_back({static_cast<char32_t>(content[rival.monster].glyph), content[rival.monster].colour});
  return tokens;
}

void draw_hall(Ui& ui, const Content& content, const PlayerView& view, Camera& camera, Rect area) {
  --area.height;
  camera.follow(area, view.topology, plot_size(view.topology.size, area.size()), view.you.at);
  const Rect first = camera.area_of({}).value_or(Rect{});
  const HallPainter painter{ui, content, view, {{first.x, first.y}, first.size()}};
  const std::vector<Token> tokens = hall_tokens(content, view);
  ClaimView board = *view.claim;
  // The banners are taken up once the player moves on from the last count.
  if (board.phase == ClaimPhase::over && !calls_for_ceremony(view)) board.seats.clear();
  draw_board(ui, board, tokens, painter.place, view.sight);
  mapgen::for_each_point(view.topology.size, [&](Point p) { painter.paint_ground(p); });
  for (const Cloud& cloud : view.clouds) painter.cover(cloud.at, content[cloud.kind]);
  const Text prompt = claim_prompt(ui, content, view);
  const Rect below = painter.place.area_of({0, view.topology.size.height});
  prompt.draw(ui.canvas, Point{std::max(area.x, std::min(below.x, area.right() - prompt.width())), below.y},
              area.width);
  // The count has the board to itself.
  if (is_counting(*view.claim)) return;
  for (const SeenItem& item : view.items)
    painter.stand(item.at, {glyph_of(ui, content, item), item_colour(content, item)}, false);
  for (const SeenActor& actor : view.actors)
    painter.stand(actor.at, {glyph_of(ui, content[actor.kind]), content[actor.kind].colour}, true);
  painter.stand(view.you.at, tokens[0], true);
  for (const Omen& omen : view.omens) {
    const CellLook look = omen_look(omen);
    ui.canvas.put(painter.place.middle_of(omen.at) + Point{1, 0}, {look.glyph, ui.theme().adapted(look.style)});
  }
}

bool calls_for_ceremony(const PlayerView& view) {
  return std::ranges::any_of(view.events, [](const Event& event) {
    return event.kind == EventKind::tally || event.kind == EventKind::arrival;
  });
}

}  // namespace underweave
