#include "game/content/describe.hpp"
#include "game/floors/build.hpp"
#include "game/rules/inventory.hpp"
#include "game/rules/placing.hpp"
#include "game/rules/start.hpp"
#include "game/rules/statuses.hpp"
#include "game/rules/terrain.hpp"
#include "tests/fuzz/entry.hpp"
#include "tests/support/tampering.hpp"

// A mod is loaded, and whatever it defines is built, described, and put beside a monkey.

namespace fuzz::modding {
namespace {

using namespace underweave;

/// Each entry of the shipped content is a mod that changes nothing.
Samples samples() {
  Samples all = examples_in("docs/modding.md");
  for (const mapgen::TextFile& file : shipped_files()) {
    if (!is_content_path(file.path)) continue;
    const std::size_t first = all.size();
    for (const std::string_view line : mapgen::split_text(file.text, '\n')) {
      if (line.starts_with('#') && all.size() == first) continue;
      if (line.starts_with('[') && !line.contains('.')) all.emplace_back();
      if (all.size() > first) all.back().append(line).append("\n");
    }
  }
  return all;
}

template <class AnyId>
std::vector<AnyId> modded(const Content& content) {
  std::vector<AnyId> ids = content.ids<AnyId>();
  std::erase_if(ids, [&](AnyId id) { return !content[id].origin.starts_with("fuzz.toml"); });
  return ids;
}

Floor modded_floor(Content& content, int seed) {
  for (const FloorId id : modded<FloorId>(content)) return build_floor(content, seed, content[id].depths.high, id);
  const std::vector<VaultId> vaults = modded<VaultId>(content);
  if (vaults.empty() && !content.building.origin.starts_with("fuzz.toml")) {
    static const Floor usual = build_floor(shipped_content(), 1, 1);
    return usual;
  }
  for (const VaultId id : vaults) content.vaults[id.index].weight = 9999;
  return build_floor(content, seed, vaults.empty() ? 1 : content[vaults.front()].depths.high);
}

void bring_in_the_mod(Game& game) {
  const Content& content = game.content;
  const Point at = game.player().at;
  for (const MonsterId id : modded<MonsterId>(content)) {
    facts(content, content[id]);
    if (id != content.tuning.player) add_monster(game, make_actor(content, id, at, Mood::hunting));
  }
  for (const ItemId id : modded<ItemId>(content)) {
    facts(content, content[id], 3);
    if (const Item item = make_item(content, id); has_room_for(game, item)) stow(game, item);
  }
  for (const RuneId id : modded<RuneId>(content)) {
    facts(content, content[id], 3);
    for (Item& item : game.player().items)
      if (content[item.kind].kind == content[id].fits) item.rune = id;
  }
  for (const StatusId id : modded<StatusId>(content)) {
    facts(content, content[id]);
    afflict(game, game.player(), id, 4);
  }
  for (const TerrainId id : modded<TerrainId>(content)) {
    facts(content, content[id]);
    const Point beside = *game.topology().neighbours(at).begin();
    if (content[id].is(TerrainFlag::cloud))
      add_cloud(game, beside, id, 20);
    else
      set_terrain(game, beside, id);
  }
}

void read(std::string_view input) {
  Content content = load_content({{"fuzz.toml", std::string(input)}});
  const int seed = static_cast<int>(input.size());
  Game game{content};
  start_run(game, {.seed = seed}, modded_floor(content, seed));
  bring_in_the_mod(game);
  Play play(content, std::move(game.world));
  testing::play_moves(play, 25, BotStyle::monkey);
  testing::draw_view(content, play.view());
  const std::string fault = world_fault(content, play.world()).value_or("");
  expect(fault.empty(), ("the game is sound: " + fault).c_str());
}

const Listed mods("content", {samples, read});

}  // namespace
}  // namespace fuzz::modding
