#include "game/ui/play/legend.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <functional>
#include <utility>

#include "game/content/wording.hpp"
#include "game/protocol/knowledge.hpp"
#include "game/ui/map/map_view.hpp"
#include "game/ui/play/landmarks.hpp"
#include "game/ui/play/sidebar.hpp"

namespace underweave {

/// Creatures that share an entry. The first is the nearest.
struct Troop {
  const SeenActor* first = nullptr;
  int count = 1;
  int least_id = 0;
  bool brief = false;
};

namespace {

constexpr std::size_t longest_stale_legend = 6;
/// Given room, a thing stays listed for so many turns out of sight; the map still shows it.
constexpr int lingering_turns = 12;
/// From this height on, every creature outside a crowd has a health bar.
constexpr int roomy_legend = 18;
/// In a crowd, so many of the nearest still get their full entries.
constexpr int detailed_in_a_crowd = 2;

enum LegendSection : std::uint8_t { creature_section, thing_section };

bool behave_alike(const SeenActor& a, const SeenActor& b) {
  return a.kind == b.kind && a.side == b.side && a.sensed == b.sensed && (a.mood == b.mood || a.side != Side::monsters);
}

/// Beyond the first `detailed`, entries are brief: they tell no health, and so need not differ by it.
std::vector<Troop> troops_of(const PlayerView& view, int detailed) {
  std::vector<const SeenActor*> actors;
  for (const SeenActor& actor : view.actors)
    if (!view.claim || actor.side != Side::neutral) actors.push_back(&actor);
  // Of all that stand round the player, the ones being fought matter most.
  std::stable_partition(actors.begin(), actors.end(), [&](const SeenActor* actor) {
    return actor->health < actor->max_health && view.topology.distance(actor->at, view.you.at) <= 1;
  });
  std::vector<Troop> troops;
  for (const SeenActor* next : actors) {
    const SeenActor& actor = *next;
    const auto joined = std::ranges::find_if(troops, [&](const Troop& troop) {
      const SeenActor& other = *troop.first;
      return behave_alike(actor, other) &&
             (troop.brief || (actor.health == other.health && actor.statuses.empty() && other.statuses.empty()));
    });
    if (joined == troops.end()) {
      troops.push_back({&actor, 1, actor.id, std::ssize(troops) >= detailed});
    } else {
      ++joined->count;
      joined->least_id = std::min(joined->least_id, actor.id);
    }
  }
  return troops;
}

}  // namespace

class Legend::Frame {
 public:
  Frame(Legend& legend, Ui& ui, Rect area, const Describer& words)
      : legend_(legend),
        ui_(ui),
        theme_(ui.theme()),
        content_(words.content),
        view_(words.view),
        words_(words),
        area_(area) {}

  void draw(std::optional<Point> focus) {
    list_creatures();
    list_dangers();
    const int spare = area_.height - listed_height() - 2;
    list_things();
    const std::bitset<256> ground = ground_in_sight();
    // The ground keeps a few lines from things, but none from creatures and dangers.
    const int wanted = static_cast<int>(ground.count()) + (view_.cliffs.empty() ? 0 : 1);
    const int foot = std::max(0, std::min({wanted, spare, (area_.height + 1) / 4}));
    const int left_out = cut_to_fit(area_.height - foot);
    const int bottom = area_.bottom() - foot - (left_out > 0 ? 1 : 0);
    shelve(shelved_, area_.y, bottom, legend_.shelved_);
    int end = area_.y;
    for (std::size_t i = 0; i < shelved_.size(); ++i) {
      const int row = shelved_[i].row;
      legend_.spots_.push_back({{area_.x, row, area_.width, shelved_[i].height}, entries_[i].cell});
      if (entries_[i].cell == focus)
        ui_.canvas.fill({area_.x, row, area_.width, 1},
                        {' ', {theme_.strong, theme_.selection, mapgen::attribute::marked}});
      entries_[i].draw(row);
      end = std::max(end, row + shelved_[i].height);
    }
    legend_.shelved_ = std::move(shelved_);
    if (left_out > 0) line(bottom, Text(fmt::format("and {} more", left_out), theme_.faint));
    draw_ground(ground, left_out > 0 ? foot : std::max(foot, area_.bottom() - end - 1));
  }

 private:
  struct Listing {
    Point cell;
    /// Is given its first row.
    std::function<void(int)> draw;
    bool in_sight = true;
  };

  void line(int row, const Text& text, const Text& note = {}) const {
    draw_noted(ui_.canvas, {area_.x, row, area_.width, 1}, text, note);
  }

  void list(Shelved place, Listing entry) {
    shelved_.push_back(place);
    entries_.push_back(std::move(entry));
  }

  int listed_height() const {
    int height = 0;
    for (const Shelved& place : shelved_) height += place.height;
    return height;
  }

  /// Drops entries from the end, and returns how many of those are in sight.
  int cut_to_fit(int room) {
    int height = listed_height();
    int left_out = 0;
    for (; !shelved_.empty() && height + (left_out > 0 ? 1 : 0) > room; shelved_.pop_back(), entries_.pop_back()) {
      height -= shelved_.back().height;
      left_out += entries_.back().in_sight ? 1 : 0;
    }
    return left_out;
  }

  /// Unhurt, idle and some way off, so that a line with its name and manner says all that matters.
  bool is_remote(const SeenActor& actor) const {
    constexpr int at_hand = 4;
    return actor.side == Side::monsters && actor.mood <= Mood::wandering && actor.health == actor.max_health &&
           actor.statuses.empty() && view_.topology.distance(actor.at, view_.you.at) > at_hand &&
           mapgen::text_width(content_[actor.kind].name + Describer::manner(actor)) + 2 < area_.width;
  }

  void list_creatures() {
    const int room = std::max(detailed_in_a_crowd, (area_.height - 4) / 2);
    std::vector<Troop> troops = troops_of(view_, room);
    if (std::ssize(troops) > room) troops = troops_of(view_, detailed_in_a_crowd);
    for (Troop& troop : troops) {
      const SeenActor& actor = *troop.first;
      troop.brief = troop.brief || (area_.height < roomy_legend && is_remote(actor));
      const int height = troop.brief ? 1 : 1 + (actor.side != Side::neutral ? 1 : 0) + (actor.statuses.empty() ? 0 : 1);
      list({troop.least_id, creature_section, height}, {actor.at, [this, troop](int row) { draw_troop(troop, row); }});
    }
  }

  void draw_troop(const Troop& troop, int row) const {
    const SeenActor& actor = *troop.first;
    Text label = words_.label(content_[actor.kind]);
    if (troop.count > 1) label.add(fmt::format(" ×{}", troop.count), theme_.strong);
    // A captive's condition says so on the next line.
    const bool told = !troop.brief && actor.profile.has(Trait::captive);
    const Text manner(told ? "" : Describer::manner(actor), theme_.story);
    const bool manner_fits = label.width() + manner.width() < area_.width;
    line(row, label, manner_fits ? manner : Text{});
    if (troop.brief) return;
    const Colour colour = actor.side == Side::player ? theme_.health : theme_.wounds;
    if (actor.side != Side::neutral)
      line(++row, Text("  ", {}).add(meter(theme_, actor.health, actor.max_health, area_.width - 12, colour)),
           manner_fits ? blows(actor) : manner);
    if (!actor.statuses.empty()) line(++row, Text("  ", {}).add(words_.conditions(actor)));
  }

  Text blows(const SeenActor& actor) const {
    if (actor.side != Side::monsters || actor.attack.blows == 0) return {};
    if (actor.threat.blows > 0 && actor.threat.damage.high >= view_.you.health) return {"can kill!", theme_.danger};
    return {counted(actor.attack.blows, "blow"), theme_.faint};
  }

  // Among things, a cell's index is the key of an item; kinds of terrain, and then of omen, count down from -1.

  void list_dangers() {
    std::map<std::pair<int, OmenKind>, Omen> soonest_first;
    for (const Omen& omen : view_.omens) soonest_first.try_emplace({omen.turns, omen.kind}, omen);
    for (std::int64_t key = -1000; const auto& [order, first] : soonest_first)
      list({key--, thing_section}, {first.at, [this, omen = first](int row) {
                                      const CellLook look = omen_look(omen);
                                      line(row, Text(mapgen::glyph_text(look.glyph), theme_.ink(look.style.ink))
                                                    .add(" " + omen_label(omen), theme_.bad));
                                    }});
    for (const Cloud& cloud : view_.clouds) list_terrain(cloud.kind, cloud.at);
  }

  bool in_sight(Point p) const { return view_.sight[p] != sight::none; }

  void list_terrain(TerrainId id, Point at) {
    if (listed_[id.index]) return;
    listed_.set(id.index);
    list({-1 - id.index, thing_section},
         {at, [this, id](int row) { line(row, words_.label(content_[id])); }, in_sight(at)});
  }

  void list_item(const SeenItem& item) {
    const auto draw = [this, &item](int row) {
      const Text price(item.price > 0 ? fmt::format("${}", item.price) : "", theme_.accent);
      line(row, words_.label(item, area_.width - (price.empty() ? 0 : price.width() + 1)), price);
    };
    list({view_.topology.index(item.at), thing_section}, {item.at, draw, in_sight(item.at)});
  }

  void list_things() {
    for (const Landmark& mark : landmarks(content_, view_, Landmarks::in_sight)) {
      mark.item != nullptr ? list_item(*mark.item) : list_terrain(view_.terrain[mark.at], mark.at);
      legend_.last_seen_[mark.at] = view_.turn;
    }
    std::erase_if(legend_.last_seen_, [&](const auto& seen) {
      return !view_.topology.contains(seen.first) || !Range{0, lingering_turns}.contains(view_.turn - seen.second);
    });
    for (const auto& [at, turn] : legend_.last_seen_) {
      if (in_sight(at) || !std::ranges::contains(was_listed_, at)) continue;
      if (const SeenItem* item = item_at(view_, at))
        list_item(*item);
      else if (ground_of(content_, view_).is(at, TerrainFlag::notable))
        list_terrain(view_.terrain[at], at);
    }
  }

  /// The cells of the last frame's entries, which are then forgotten.
  std::vector<Point> take_spots() {
    std::vector<Point> cells;
    for (const Spot& spot : std::exchange(legend_.spots_, {})) cells.push_back(spot.cell);
    return cells;
  }

  /// The kinds that have no entry above, and need explaining.
  std::bitset<256> ground_in_sight() const {
    std::bitset<256> seen;
    if (view_.claim) return seen;
    for_each_in_sight(view_, [&](Point p) { seen[view_.terrain[p].index] = true; });
    seen &= ~listed_;
    for (std::size_t i = 0; i < content_.terrain.size(); ++i)
      if (seen[i] && is_featureless(content_.terrain[i])) seen[i] = false;
    return seen;
  }

  /// A line keeps its place until another needs it, so that the list does not flicker as the view changes.
  void choose_ground(const std::bitset<256>& seen, std::size_t room) {
    // An island shows more kinds than a short list has lines, so that takes only those at hand.
    std::bitset<256> wanted = seen;
    if (!view_.heights.empty() && room <= longest_stale_legend) {
      std::bitset<256> near;
      for (const Point p : view_.topology.disc(view_.you.at, 2)) near[view_.terrain[p].index] = true;
      wanted &= near;
    }
    std::vector<TerrainId>& kinds = legend_.ground_;
    for (std::size_t i = 0; i < content_.terrain.size(); ++i) {
      const TerrainId id{static_cast<std::uint8_t>(i)};
      if (!wanted[i] || std::ranges::contains(kinds, id)) continue;
      const auto stale = std::ranges::find_if(kinds, [&](TerrainId other) { return !seen[other.index]; });
      if (kinds.size() < std::min(room, longest_stale_legend) || stale == kinds.end())
        kinds.push_back(id);
      else
        *stale = id;
    }
  }

  void draw_ground(const std::bitset<256>& seen, int room) {
    if (view_.claim || room <= 0) return;
    int row = area_.bottom();
    const auto explain = [&](std::string_view mark, Colour colour, const std::string& name) {
      Text(mark, theme_.ink(colour)).add(" " + name, theme_.faint).draw(ui_.canvas, Point{area_.x, --row}, area_.width);
      --room;
    };
    if (!view_.cliffs.empty()) explain("_|", theme_.chart.cliffs, "Cliff");
    choose_ground(seen, room);
    for (const TerrainId id : legend_.ground_) {
      if (room == 0) break;
      const TerrainDef& def = content_[id];
      explain(mapgen::glyph_text(glyph_of(ui_, def)), view_.heights.empty() ? def.colour : chart_ink(theme_.chart, def),
              capitalised(def.name));
    }
  }

  Legend& legend_;
  Ui& ui_;
  const Theme& theme_;
  const Content& content_;
  const PlayerView& view_;
  const Describer& words_;
  Rect area_;
  std::vector<Point> was_listed_ = take_spots();
  /// These two go together, most important first.
  std::vector<Shelved> shelved_;
  std::vector<Listing> entries_;
  std::bitset<256> listed_;
};

void Legend::draw(Ui& ui, Rect area, const Describer& words, std::optional<Point> focus) {
  if (area.height <= 0) return spots_.clear();
  Frame(*this, ui, area, words).draw(focus);
}

std::optional<Point> Legend::cell_at(Point screen) const {
  for (const Spot& spot : spots_)
    if (spot.rows.contains(screen)) return spot.cell;
  return std::nullopt;
}

}  // namespace underweave
