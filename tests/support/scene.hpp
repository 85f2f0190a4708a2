#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <string_view>

#include "game/rules/game.hpp"
#include "game/rules/harm.hpp"
#include "game/rules/inventory.hpp"
#include "game/rules/observe.hpp"
#include "game/rules/placing.hpp"
#include "game/rules/schedule.hpp"
#include "game/rules/start.hpp"
#include "game/rules/statuses.hpp"
#include "game/rules/terrain.hpp"
#include "mapgen/core/text.hpp"

namespace underweave {

struct SceneOptions {
  /// Letters for monsters, and any further characters for terrain, by name.
  std::map<char, std::string> cast;
  mapgen::Grid grid = mapgen::Grid::square;
  bool wrap = false;
  bool dark = false;
  Mood mood = Mood::hunting;
  int seed = 1;
};

/// A small floor drawn in text, with the shipped rules and content. Spaces in a picture mean nothing.
/// Unless it wraps, the picture is framed by two rows and columns of wall, which coordinates leave out.
class Scene {
 public:
  explicit Scene(std::string_view picture, SceneOptions options = {})
      : game{shipped_content()}, options_(std::move(options)), frame_(options_.wrap ? 0 : 2) {
    options_.cast.insert({{'.', "floor"},
                          {'#', "wall"},
                          {'"', "grass"},
                          {'&', "tall grass"},
                          {',', "ash"},
                          {'~', "shallow water"},
                          {'=', "deep water"},
                          {'_', "ice"},
                          {'!', "lava"},
                          {':', "chasm"},
                          {'%', "web"},
                          {'+', "door"},
                          {'\'', "open door"},
                          {';', "rubble"},
                          {'>', "stairs down"},
                          {'/', "oil slick"},
                          {'|', "iron grille"},
                          {'0', "powder keg"}});
    std::vector<std::string> rows;
    for (const std::string_view line : mapgen::split_text(mapgen::trimmed(picture), '\n'))
      std::erase(rows.emplace_back(line), ' ');
    size_ = {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    Floor floor{.def = {0},
                .topology = {{size_.width + 2 * frame_, size_.height + 2 * frame_}, options_.grid, options_.wrap}};
    floor.terrain.reset(floor.topology.size, id<TerrainId>("wall"));
    floor.lit.reset(floor.topology.size, options_.dark ? 0 : 1);
    mapgen::for_each_point(size_, [&](Point p) { draw(floor, cell(p), rows[p.y].at(p.x)); });
    start_run(game, {.seed = options_.seed}, std::move(floor));
  }

  template <class AnyId>
  AnyId id(std::string_view name) const {
    const auto found = game.content.find<AnyId>(name);
    if (!found) throw std::invalid_argument("no such content: " + std::string(name));
    return found;
  }
  Point cell(Point p) const { return p + Point{frame_, frame_}; }

  Actor& you() { return game.player(); }
  /// The first living monster drawn with that letter, or null.
  Actor* find(char letter) {
    for (Actor& monster : game.floor().monsters)
      if (monster.alive() && game.def(monster).name == options_.cast.at(letter)) return &monster;
    return nullptr;
  }
  Actor& operator[](char letter) {
    Actor* monster = find(letter);
    if (monster == nullptr) throw std::logic_error("no living " + options_.cast.at(letter) + " in\n" + picture());
    return *monster;
  }
  bool is(const Actor& actor, std::string_view status) const { return has_status(actor, id<StatusId>(status)); }
  static int wounds(const Actor& actor) { return actor.max_health - actor.health; }
  std::string terrain_at(Point p) const { return game.terrain(cell(p)).name; }
  std::string cloud_at(Point p) const {
    const Cloud* cloud = game.cloud_at(cell(p));
    return cloud != nullptr ? game.content[cloud->kind].name : "";
  }
  PlayerView view() {
    PlayerView seen;
    observe(game, seen);
    return seen;
  }

  /// Terrain and creatures, a space between cells. Clouds are left out.
  std::string picture() {
    std::string text;
    mapgen::for_each_point(size_, [&](Point p) {
      const Actor* actor = game.actor_at(cell(p));
      const std::string& name = actor != nullptr ? game.def(*actor).name : game.terrain(cell(p)).name;
      char shown = actor != nullptr && actor->is_player() ? '@' : '?';
      for (const auto& role : options_.cast)
        if (role.second == name) shown = role.first;
      text += std::string(p.x > 0 ? " " : p.y > 0 ? "\n" : "") + shown;
    });
    return text;
  }

  Scene& send(const Command& command) {
    if (const Refusal refusal = perform(game, command)) throw std::logic_error("refused: " + *refusal);
    if (const auto fault = world_fault(game.content, game.world)) throw std::logic_error(*fault);
    for (const Event& event : game.events) log += event.text + "\n";
    return *this;
  }
  Scene& wait(int turns = 1) {
    for (int i = 0; i < turns && !game.over(); ++i) send({});
    return *this;
  }
  Scene& move(Direction direction, int steps = 1) {
    for (int i = 0; i < steps; ++i) send(Command::move(direction));
    return *this;
  }
  /// Puts an item in the pack, and returns its slot.
  int give(std::string_view item, int level = 0) {
    return stow(game, make_item(game.content, id<ItemId>(item), level)).slot;
  }
  Scene& wear(std::string_view item, int level = 0) {
    put_on(game, *item_in(game, give(item, level)));
    return *this;
  }
  Scene& use(std::string_view item, Point target = {}) {
    return send(Command::with(Verb::use, give(item), cell(target)));
  }
  Scene& hurl(std::string_view item, Point target) { return send(Command::with(Verb::hurl, give(item), cell(target))); }
  Scene& touch(Point p, Element element) {
    underweave::touch(game, cell(p), element);
    return *this;
  }
  Scene& ignite(Point p) { return touch(p, Element::fire); }
  Scene& release(std::string_view cloud, Point p, int density) {
    add_cloud(game, cell(p), id<TerrainId>(cloud), density);
    return *this;
  }
  Scene& lay(std::string_view terrain, Point p) {
    set_terrain(game, cell(p), id<TerrainId>(terrain));
    return *this;
  }
  Scene& make(Actor& actor, std::string_view status, int turns = 99) {
    afflict(game, actor, id<StatusId>(status), turns);
    return *this;
  }
  /// Enough health to outlast the scene, and no mending to blur the count of wounds.
  Scene& toughen(Actor& actor) {
    actor.health = actor.max_health = 999;
    if (actor.is_player()) game.world.arrived = (game.world.clock = actor.ready = taut_clock()) - taut_clock();
    for (Actor& monster : game.floor().monsters) monster.ready = game.world.clock;
    return *this;
  }

  Game game;
  /// Every sentence so far.
  std::string log;

 private:
  /// Just after the weave has tightened, and well before its next hunter.
  int taut_clock() const { return (game.content.tuning.floor_time + 1) * turn_length; }

  void draw(Floor& floor, Point p, char shown) const {
    const std::string name = shown == '@' ? "floor" : options_.cast.at(shown);
    const auto monster = game.content.find<MonsterId>(name);
    const TerrainId lair = monster ? game.content[monster].lair : TerrainId{};
    floor.terrain[p] = lair ? lair : id<TerrainId>(monster ? "floor" : name);
    if (monster) {
      floor.monsters.push_back(make_actor(game.content, monster, p, options_.mood));
      floor.monsters.back().memory = options_.mood == Mood::hunting ? 14 : 0;
    }
    if (shown == '@') floor.entrance = p;
    if (shown == '>' || (shown == '@' && floor.exit == Point{})) floor.exit = p;
  }

  SceneOptions options_;
  int frame_;
  Size size_;
};

}  // namespace underweave
