#include "game/ui/map/map_view.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "game/protocol/knowledge.hpp"

namespace underweave {
namespace {

using mapgen::rgb;
namespace attribute = mapgen::attribute;

constexpr Colour darkness = rgb(0x000000);
constexpr Colour full_white = rgb(0xffffff);

bool is_masonry(const TerrainDef& def) {
  return def.glyph == '#' && def.symbol.empty() && def.is(TerrainFlag::solid) && def.is(TerrainFlag::opaque);
}
bool is_bare_ground(const TerrainDef& def) { return def.glyph == '.' && !def.background && def.safe(); }
bool is_road(const TerrainDef& def) { return def.glyph == ':' && def.is(TerrainFlag::quick); }
bool is_sea(const TerrainDef& def) { return def.is(TerrainFlag::deep) || def.glyph == '`'; }
bool stands_out(const TerrainDef& def) { return def.is(TerrainFlag::notable) || def.hazard >= Hazard::harmful; }

bool is_height_mark(char32_t glyph) { return glyph >= '1' && glyph <= '6'; }
bool has_wave(Point p) { return (p.x + 2 * p.y) % 4 == 0; }

/// A number that a cell keeps from frame to frame, for grain.
unsigned grain_of(Point p, int salt = 0) {
  return static_cast<unsigned>(mapgen::scramble(static_cast<std::uint64_t>(p.x + 1000 * p.y + 1'000'000LL * salt)) >>
                               40);
}

/// One frame of the map.
class MapFrame {
 public:
  MapFrame(Ui& ui, const Content& content, const PlayerView& view, const Camera& camera, Light& light,
           Layer<CellNews>& news, KnownLooks& looks)
      : ui_(ui),
        content_(content),
        view_(view),
        camera_(camera),
        theme_(ui.theme()),
        builder_(theme_.builder(floor_kind(content, view))),
        lit_(ui.lit()),
        shaded_(lit_ && view.heights.empty()),
        smooth_(lit_ && ui.abilities().colours == mapgen::ColourDepth::direct),
        fine_marks_(ui.abilities().unicode && !theme_.ascii_marks),
        light_(light),
        news_(news),
        looks_(looks) {
    if (shaded_) light.cast(content, view);
    news.reset(view.topology.size);
    for (const Cloud& cloud : view.clouds) news[cloud.at].cloud = cloud.kind;
    for (const Event& event : view.events)
      if (event.kind == EventKind::hit && news.contains(event.at)) news[event.at].struck = true;
    looks.keys = {};
  }

  void paint() {
    camera_.for_each_cell([&](Point cell, Point screen) {
      if (view_.terrain[cell]) put_at(screen, cell, cell_look(cell).adapted);
    });
    for (const SeenItem& item : view_.items) put_item(item);
    for (const Omen& omen : view_.omens) put_omen(omen);
    for (const SeenActor& actor : view_.actors) put_actor(actor);
    put_actor(view_.you);
  }

 private:
  bool in_sight(Point p) const { return view_.sight[p] != sight::none; }

  CellLook terrain_in_light(const TerrainDef& def, int dark) const {
    const char32_t glyph = glyph_of(ui_, def);
    const bool fills = def.is(TerrainFlag::wet);
    if (is_masonry(def)) {
      std::string_view symbol = builder_.masonry;
      const char32_t stone = fine_marks_ ? mapgen::take_glyph(symbol) : '#';
      if (!lit_) return {stone, stone, {def.background ? def.colour : builder_.walls[1]}};
      Style style{along(builder_.mortar, dark), along(builder_.walls, dark)};
      if (def.background) style = {blend(def.colour, darkness, dark / 2), blend(*def.background, darkness, dark / 2)};
      return {stone, stone, style};
    }
    if (!lit_) return {glyph, fills ? glyph : ' ', {def.colour}};
    if (is_bare_ground(def)) return {glyph, ' ', {along(builder_.marks, dark), along(builder_.ground, dark)}};
    // Walls and floor show how the light falls off. For the rest, two shades are enough.
    const bool far = dark > 50;
    const Colour paper = def.background ? blend(*def.background, darkness, far ? 30 : 0) : along(builder_.ground, dark);
    return {glyph, ' ', {blend(def.colour, darkness, far && !def.is(TerrainFlag::notable) ? 25 : 0), paper}};
  }

  CellLook terrain_remembered(const TerrainDef& def) const {
    CellLook look = terrain_in_light(def, 0);
    if (!theme_.memory && !is_bare_ground(def)) return look;
    const bool matters = stands_out(def) || def.is(TerrainFlag::airtight);
    const bool bare = is_masonry(def) || is_bare_ground(def);
    look.style = {blend(builder_.remembered, def.colour,
                        matters                               ? 70
                        : bare                                ? 0
                        : smooth_ || def.is(TerrainFlag::wet) ? 25
                                                              : 0)};
    if (!ui_.rich() && !matters) look.style = {rgb(0x505050)};
    if (lit_ && is_masonry(def))
      look.style = {blend(builder_.remembered, builder_.remembered_wall, 30), builder_.remembered_wall};
    if (lit_ && !bare && def.background)
      look.style.paper = smooth_ ? blend(*def.background, rgb(0x080810), 62)
                                 : rgb(def.is(TerrainFlag::wet) || def.is(TerrainFlag::chasm) ? 0x080808 : 0x1c1c1c);
    return look;
  }

  CellLook ground_look(Point p, Light::Spot spot) const {
    const TerrainId id = view_.terrain[p];
    if (!id) return {};
    const TerrainDef& def = content_[id];
    if (!view_.heights.empty() && !is_masonry(def)) return island_look(p, def);
    CellLook look = in_sight(p) ? terrain_in_light(def, spot.band * 100 / (Light::bands - 1)) : terrain_remembered(def);
    if (smooth_) look.style.ink = mapgen::on_palette(look.style.ink);
    if (!view_.thread.empty() && view_.thread[p] != 0 && is_bare_ground(def)) add_thread(p, look);
    if (spot.glow != 0) add_glow(spot, def, look);
    return look;
  }

  /// Bare ground shows its height. Where there is no paper to tell it, all land does, in its second column.
  CellLook island_glyphs(Point p, const TerrainDef& def) const {
    const int height = view_.heights[p];
    const char32_t level = height == 0 ? U'.' : static_cast<char32_t>('0' + std::min(height, 9));
    const bool aside = !lit_ && height > 0 && def.walkable() && camera_.cell_size().width > 1;
    if (is_featureless(def) && def.walkable()) return aside ? CellLook{' ', level} : CellLook{level};
    const char32_t glyph = glyph_of(ui_, def);
    // ASCII's arrows would be taken for stairs, traps and monsters.
    if (!view_.flow.empty() && view_.flow[p] != 0)
      return {glyph, (ui_.abilities().unicode ? U"→↗↑↖←↙↓↘" : U")''`(,..")[std::countr_zero(view_.flow[p])]};
    if (aside) return {glyph, level};
    return {glyph, is_road(def) ? glyph : U' '};
  }

  /// Islands are drawn like a chart, in few and quiet colours: the paper tells only sea from land, and height.
  CellLook island_look(Point p, const TerrainDef& def) const {
    const ChartLook& chart = theme_.chart;
    CellLook look = island_glyphs(p, def);
    // Sea that nobody can swim has only a wave here and there.
    if (is_sea(def) && !def.walkable() && !has_wave(p)) look.glyph = ' ';
    const bool water = is_sea(def) || def.is(TerrainFlag::wet);
    const bool matters = stands_out(def);
    look.style.ink = chart_ink(chart, def);
    // Water never dims: the palette has no dim blue, and it would be half the bytes of each step on a coast.
    if (!in_sight(p) && theme_.memory && !water && !matters) look.style.ink = builder_.remembered;
    if (!lit_) return look;
    look.style.paper = water ? chart.sea : in_sight(p) ? along(chart.land, view_.heights[p] * 25) : chart.remembered;
    if (matters && def.background && in_sight(p)) look.style.paper = *def.background;
    return look;
  }

  void add_thread(Point p, CellLook& look) const {
    const Colour dye = along(theme_.thread, view_.thread[p] / 16 * 100 / 15);
    if (!ui_.rich() && !in_sight(p)) return;
    look.style.ink = in_sight(p) || !theme_.memory ? dye : blend(dye, darkness, 35);
    if (ui_.abilities().unicode) look.glyph = U'•';
  }

  void add_glow(Light::Spot spot, const TerrainDef& def, CellLook& look) const {
    // In the palette a faint tint is only a paler grey, which would wash out water and grass.
    const int strength = smooth_ ? (is_masonry(def) ? 13 : 8) : is_masonry(def) ? 7 : def.background ? 0 : 3;
    look.style.paper = blend(look.style.paper, light_.tint(spot), spot.glow * strength);
    if (is_bare_ground(def)) look.style.ink = light_.tint(spot);
  }

  void add_cloud(const TerrainDef& def, bool flares, CellLook& look) const {
    look.glyph = look.second = glyph_of(ui_, def);
    look.style.ink = flares ? blend(def.colour, rgb(0xffff87), 70) : def.colour;
    if (lit_) look.style.paper = def.background.value_or(blend(def.colour, darkness, 60));
  }

  /// Ground and cloud. Few cells look unlike all others, so each look is worked out once and found by its causes.
  const KnownLooks::Look& cell_look(Point p) {
    const TerrainId cloud = news_[p].cloud;
    const bool flares = cloud && content_[cloud].light > 0 && grain_of(p, ui_.animates() ? view_.turn : 0) % 3 == 0;
    // A cloud hides how the ground is lit.
    const Light::Spot spot = shaded_ && !cloud && in_sight(p) ? light_.at(p) : Light::Spot{};
    std::uint64_t key = 1;
    const auto depend_on = [&](unsigned cause, int bits) { key = key << bits | cause; };
    depend_on(view_.terrain[p].index, 8);
    depend_on(in_sight(p) ? 1 : 0, 1);
    depend_on(cloud.index << 1 | (flares ? 1 : 0), 9);
    depend_on(spot.band << 8 | spot.glow << 6 | spot.tint, 10);
    if (!view_.thread.empty()) depend_on(view_.thread[p] == 0 ? 0 : 1 + view_.thread[p] / 16, 5);
    if (!view_.heights.empty()) depend_on(view_.heights[p] << 1 | (has_wave(p) ? 1 : 0), 9);
    if (!view_.flow.empty()) depend_on(view_.flow[p], 8);
    const std::size_t slot = key * 0x9e3779b97f4a7c15U >> (64 - KnownLooks::slot_bits);
    if (std::exchange(looks_.keys[slot], key) != key) {
      CellLook look = ground_look(p, spot);
      if (cloud) add_cloud(content_[cloud], flares, look);
      looks_.looks[slot] = {look.style.paper, adapted(look)};
    }
    return looks_.looks[slot];
  }

  CellLook adapted(CellLook look) const { return {look.glyph, look.second, theme_.adapted(look.style)}; }

  /// Creatures and items stand on a darkened patch where the ground is too bright to read them on.
  Colour paper_to_stand_on(Point p) {
    constexpr int brightest = 70;
    constexpr int always_dark = 55;
    if (lit_ && !shaded_ && !news_[p].cloud) return theme_.chart.remembered;
    const Colour paper = cell_look(p).paper;
    const int bright = mapgen::brightness(paper);
    if (smooth_ || news_[p].cloud) return bright > brightest ? blend(darkness, paper, 100 * brightest / bright) : paper;
    if (std::max({paper.red, paper.green, paper.blue}) <= always_dark) return paper;
    // The palette has no darker shade of a hue.
    return mapgen::brightness(mapgen::on_palette(paper)) > brightest ? builder_.ground[0] : paper;
  }

  CellLook standing_look(Point p, char32_t glyph, Colour ink) {
    const Colour paper = paper_to_stand_on(p);
    return {glyph, ' ', with_contrast({ink, paper, attribute::bold}, view_.heights.empty() ? 90 : 130)};
  }

  void put_omen(const Omen& omen) {
    const auto sooner = [&](const Omen& other) { return other.at == omen.at && other.turns < omen.turns; };
    if (omen.turns == 1 || std::ranges::none_of(view_.omens, sooner)) put(omen.at, omen_look(omen));
  }

  void put_item(const SeenItem& item) {
    const Colour ink = blend(item_colour(content_, item), builder_.remembered, in_sight(item.at) ? 0 : 30);
    if (!camera_.to_screen(item.at)) return;
    put(item.at, standing_look(item.at, glyph_of(ui_, content_, item), smooth_ ? mapgen::on_palette(ink) : ink));
  }

  void put_actor(const SeenActor& actor) {
    const MonsterDef& def = content_[actor.kind];
    CellLook look = standing_look(actor.at, glyph_of(ui_, def), &actor == &view_.you ? full_white : def.colour);
    // On an island's busy ground each creature is a counter of its own colour.
    if (lit_ && !view_.heights.empty() && &actor != &view_.you)
      look.style = {darkness, mapgen::on_palette(blend(def.colour, full_white, 35)), attribute::bold};
    if (actor.side == Side::player && &actor != &view_.you) look.style = look.style.with(attribute::underline);
    if (actor.sensed && lit_) look.style = with_contrast({def.colour, rgb(0x5f005f), look.style.attributes}, 90);
    if (news_[actor.at].struck && lit_) look.style = {full_white, rgb(0x870000), look.style.attributes};
    for (const Omen& omen : view_.omens)
      if (omen.at == actor.at)
        look.style = {full_white, omen_look(omen).style.paper, attribute::bold | attribute::marked};
    put(actor.at, look);
  }

  void put(Point cell, const CellLook& look) {
    if (const auto screen = camera_.to_screen(cell)) put_at(*screen, cell, adapted(look));
  }

  void put_at(Point screen, Point cell, const CellLook& look) {
    mapgen::Cell* columns = &ui_.canvas[screen];
    columns[0] = {look.glyph, look.style};
    if (camera_.cell_size().width == 1) return;
    columns[1] = {look.second, look.style};
    // A cliff would hide half of what stands there, and its underline would make an ally of a foe.
    const bool occupied = (look.style.attributes & attribute::bold) != 0;
    if (!view_.cliffs.empty() && view_.cliffs[cell] != 0 && !occupied) add_cliffs(cell, columns[0], columns[1]);
  }

  /// A hex's south-west side lies under its first column and its south-east side under its second; its other sides
  /// but the east are drawn by its neighbours.
  void add_cliffs(Point cell, mapgen::Cell& first, mapgen::Cell& second) const {
    const auto cliff = [&](Direction side) { return (view_.cliffs[cell] & mapgen::direction_bit(side)) != 0; };
    const Colour rock =
        theme_.adapted({in_sight(cell) || !theme_.memory ? theme_.chart.cliffs : builder_.remembered}).ink;
    const bool left = cliff(Direction::south_west);
    const bool right = cliff(Direction::south_east);
    const bool wall = cliff(Direction::east);
    const char32_t ledge = fine_marks_ ? U'▁' : U'_';
    // A height makes way for a cliff if the other column is free.
    if ((right || wall) ? first.glyph == ' ' : left && is_height_mark(first.glyph) && second.glyph == ' ')
      std::swap(first, second);
    if (wall)
      second = {fine_marks_ ? U'▕' : U'|', {rock, second.style.paper, right ? attribute::underline : std::uint16_t{0}}};
    else if (right)
      second = {ledge, second.style.in(rock)};
    if (left)
      first = first.glyph == ' ' || first.glyph == '.'
                  ? mapgen::Cell{ledge, first.style.in(rock)}
                  : mapgen::Cell{first.glyph, first.style.with(attribute::underline)};
  }

  Ui& ui_;
  const Content& content_;
  const PlayerView& view_;
  const Camera& camera_;
  const Theme& theme_;
  const BuilderLook& builder_;
  bool lit_;
  /// Islands lie in daylight.
  bool shaded_;
  bool smooth_;
  /// Whether walls and cliffs may go beyond ASCII.
  bool fine_marks_;
  const Light& light_;
  const Layer<CellNews>& news_;
  KnownLooks& looks_;
};

}  // namespace

void MapView::draw(Ui& ui, const Content& content, const PlayerView& view, const Camera& camera) {
  MapFrame(ui, content, view, camera, light_, news_, looks_).paint();
  ui.canvas.pan = camera.pan();
}

FloorKind floor_kind(const Content& content, const PlayerView& view) {
  return view.floor ? content[view.floor].kind : FloorKind::rooms;
}

bool is_featureless(const TerrainDef& def) {
  return is_masonry(def) || def.glyph == ' ' || (def.glyph == '.' && (def.symbol.empty() || def.symbol == "·"));
}

char32_t glyph_of(const Ui& ui, const Entry& entry) {
  if (entry.glyph == '.' && ui.theme().ascii_marks) return '.';
  std::string_view symbol = entry.symbol;
  return !symbol.empty() && ui.abilities().unicode ? mapgen::take_glyph(symbol) : static_cast<char32_t>(entry.glyph);
}

char32_t glyph_of(const Ui& ui, const Content& content, const SeenItem& item) {
  return item.item ? glyph_of(ui, content[item.item]) : static_cast<char32_t>(item_glyph(content, item));
}

Colour chart_ink(const ChartLook& chart, const TerrainDef& def) {
  if (stands_out(def)) return def.colour;
  if (is_sea(def)) return chart.waves;
  if (def.is(TerrainFlag::wet)) return chart.shallows;
  return def.glyph == '.' || def.colour.green > std::max(def.colour.red, def.colour.blue) ? chart.growth
                                                                                          : chart.features;
}

CellLook omen_look(const Omen& omen) {
  static constexpr std::array<CellLook, 4> looks{{{U'×', U'×', {rgb(0xffd7af), rgb(0xaf0000), attribute::marked}},
                                                  {U'¦', U'¦', {rgb(0x87ffd7), rgb(0x005f5f)}},
                                                  {U'Ø', ' ', {rgb(0xffaf5f), rgb(0x5f0000)}},
                                                  {U'¶', ' ', {rgb(0xffffff), rgb(0x875f00), attribute::marked}}}};
  CellLook look = looks[static_cast<int>(omen.kind)];
  if (omen.turns > 1) look.glyph = static_cast<char32_t>('0' + std::min(omen.turns, 9));
  return look;
}

void highlight(Ui& ui, const Camera& camera, Point cell, Colour colour) {
  mapgen::for_each_point(camera.area_of(cell).value_or(Rect{}), [&](Point screen) {
    Style& style = ui.canvas[screen].style;
    style.paper = ui.theme().adapted({.paper = colour}).paper;
    style = with_contrast(style.with(attribute::marked), 100);
  });
}

}  // namespace underweave
