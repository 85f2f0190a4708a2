#include "game/run/morgue.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/protocol/knowledge.hpp"
#include "game/run/store.hpp"
#include "mapgen/core/text.hpp"

namespace underweave {
namespace {

constexpr std::size_t last_messages_shown = 15;

std::string company_text(const Content& content, const PlayerView& view) {
  std::string text;
  for (const SeenActor& actor : view.actors)
    text += fmt::format("  {} {}, {}/{}\n", content[actor.kind].glyph, content[actor.kind].name, actor.health,
                        actor.max_health);
  return text;
}

std::string deeds_text(const World& world) {
  std::string text;
  for (const Deed& deed : world.deeds)
    text += fmt::format("{:>7}  depth {:<2}  {}\n", deed.turn, deed.depth, mapgen::printable(deed.text));
  return text;
}

}  // namespace

std::string belongings_text(const Content& content, const PlayerView& view) {
  std::string text;
  for (const SeenItem& item : view.pack)
    text += fmt::format("  {}  {}{}\n", static_cast<char>('a' + item.slot), item_name(content, item),
                        item.worn ? " (in use)" : "");
  for (const SeenItem& item : view.pocket) text += fmt::format("     {}\n", item_name(content, item));
  return text + fmt::format("     {} coins\n", view.coins);
}

std::string fate_text(const RunInfo& info) {
  switch (info.outcome) {
    case Outcome::won: return "Won";
    case Outcome::died: return "Killed by " + mapgen::printable(info.cause);
    case Outcome::resigned: return "Gave up";
    case Outcome::playing: break;
  }
  return "In play";
}

std::string known_floor_text(const Content& content, const PlayerView& view) {
  Layer<char> glyphs(view.topology.size, ' ');
  mapgen::for_each_point(glyphs.size(), [&](Point p) {
    if (view.terrain[p]) glyphs[p] = content[view.terrain[p]].glyph;
  });
  for (const Cloud& cloud : view.clouds) glyphs[cloud.at] = content[cloud.kind].glyph;
  for (const SeenItem& item : view.items) glyphs[item.at] = item_glyph(content, item);
  for (const SeenActor& actor : view.actors) glyphs[actor.at] = content[actor.kind].glyph;
  glyphs[view.you.at] = content[view.you.kind].glyph;

  const bool hex = view.topology.grid == mapgen::Grid::hex;
  std::string text;
  for (int y = 0; y < glyphs.size().height; ++y) {
    std::string row(hex ? y % 2 : 0, ' ');
    for (const char glyph : glyphs.row(y)) row.append(1, glyph).append(hex ? 1 : 0, ' ');
    row.erase(row.find_last_not_of(' ') + 1);
    if (!row.empty() || !text.empty()) text += row + '\n';
  }
  text.erase(text.find_last_not_of('\n') + 1);
  return text + '\n';
}

std::string last_messages_text(const Messages& messages) {
  std::string text;
  const auto& lines = messages.lines;
  for (std::size_t i = lines.size() - std::min(lines.size(), last_messages_shown); i < lines.size(); ++i)
    text += fmt::format("{:>7}  {}\n", lines[i].turn, mapgen::printable(lines[i].event.text));
  return text;
}

std::string morgue_text(const Play& play, const RunInfo& info, const Messages& messages) {
  const Content& content = play.content();
  const PlayerView& view = play.view();
  std::string text = fmt::format("Underweave {}\n\n{} on depth {}, {}, after {} turns.\n\n", release_version(),
                                 fate_text(info), info.depth, content[view.floor].name, info.turn);
  const auto fact = [&](std::string_view name, const auto& value) { text += fmt::format("{:<12}{}\n", name, value); };
  fact("Score", fmt::format("{}{}", info.score, info.scored() ? "" : " (unscored)"));
  fact("Seed", mapgen::printable(info.seed));
  fact("Floor", view.floor_code);
  fact("Mode", fmt::format("{}, {}{}", name_of(info.mode), name_of(info.difficulty), info.modded ? ", modded" : ""));
  fact("Begun", time_text(info.started, "%Y-%m-%d %H:%M"));
  fact("Health", fmt::format("{}/{}", view.you.health, view.you.max_health));
  fact("Kills", play.world().kills);
  const auto section = [&](std::string_view title, const std::string& body) {
    if (!body.empty()) text += fmt::format("\n{}\n{}", title, body);
  };
  section("Last messages", last_messages_text(messages));
  section("The floor", known_floor_text(content, view));
  section("In sight", company_text(content, view));
  section("Belongings", belongings_text(content, play.all_seeing_view()));
  section("The story", deeds_text(play.world()));
  return text;
}

}  // namespace underweave
