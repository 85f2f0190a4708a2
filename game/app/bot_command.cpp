#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <memory>

#include "game/app/bot_game.hpp"
#include "game/app/commands.hpp"
#include "game/app/viewer.hpp"
#include "game/content/wording.hpp"
#include "mapgen/core/files.hpp"
#include "mapgen/core/hash.hpp"
#include "mapgen/export/json.hpp"

namespace underweave {
namespace {

struct BotRequest {
  BotPlan plan;
  std::string folder;
  bool watch = false;
};

std::string_view bot_outcome(const RunInfo& info) {
  return info.outcome == Outcome::won ? "won" : info.finished() ? "died" : "stalled";
}

std::string bot_line(const BotGame& game, bool json) {
  const RunInfo& info = game.info;
  if (json)
    return fmt::format(R"({{"seed":{},"outcome":"{}","depth":{},"turns":{},"cause":{},"hash":"{}","score":{}}})"
                       "\n",
                       mapgen::json_string(info.seed), bot_outcome(info), info.depth, info.turn,
                       mapgen::json_string(info.cause), mapgen::hash_text(game.hash), info.score);
  return fmt::format("seed {:<8} {:<7}  depth {:>2}  {:>6} turns  {}{}{}\n", mapgen::printable(info.seed),
                     bot_outcome(info), info.depth, info.turn, mapgen::hash_text(game.hash),
                     info.cause.empty() ? "" : "  ", info.cause);
}

class BotTally {
 public:
  void add(const BotGame& game) {
    ++games_;
    turns_ += game.info.turn;
    resumptions_ += game.resumptions;
    faults_ += game.fault.empty() ? 0 : 1;
    ++outcomes_[bot_outcome(game.info)];
    if (bot_outcome(game.info) != "died") return;
    ++deaths_by_depth_[game.info.depth - 1];
    ++deaths_by_cause_[game.info.cause];
  }

  std::string text(bool checked) {
    std::string lines = fmt::format("\n{}: {} won ({}%), {} died, {} stalled; {} turns a game\n",
                                    counted(games_, "game"), outcomes_["won"], share(outcomes_["won"]),
                                    outcomes_["died"], outcomes_["stalled"], turns_ / games_);
    if (checked)
      lines += fmt::format("Replayed, and resumed {} in all: {}\n", counted(resumptions_, "time"),
                           faults_ == 0 ? "every game ends on the same hash" : counted(faults_, "fault"));
    return outcomes_["died"] == 0 ? lines : lines + by_depth() + by_cause();
  }

 private:
  std::int64_t share(std::int64_t count) const { return (100 * count + games_ / 2) / games_; }

  std::string by_depth() const {
    constexpr int longest_bar = 40;
    const std::int64_t scale = std::max<std::int64_t>(std::ranges::max(deaths_by_depth_), longest_bar);
    std::string lines = "\nDeaths by depth\n";
    for (int depth = 1; depth <= last_depth; ++depth) {
      const std::int64_t deaths = deaths_by_depth_[depth - 1];
      const std::string bar((deaths * longest_bar + scale - 1) / scale, '#');
      lines += fmt::format("{:>4} {:>6}{}{}\n", depth, deaths, bar.empty() ? "" : "  ", bar);
    }
    return lines;
  }

  std::string by_cause() const {
    constexpr std::size_t causes_shown = 20;
    std::vector<std::pair<std::string, std::int64_t>> causes(deaths_by_cause_.begin(), deaths_by_cause_.end());
    std::ranges::stable_sort(causes, {}, [](const auto& cause) { return -cause.second; });
    std::string lines = "\nDeaths by cause\n";
    for (std::size_t i = 0; i < std::min(causes.size(), causes_shown); ++i)
      lines += fmt::format("{:>11}  {}\n", causes[i].second, causes[i].first);
    if (causes.size() > causes_shown) lines += fmt::format("{:>11}  and {} more\n", "", causes.size() - causes_shown);
    return lines;
  }

  std::int64_t games_ = 0;
  std::int64_t turns_ = 0;
  std::int64_t resumptions_ = 0;
  std::int64_t faults_ = 0;
  std::map<std::string_view, std::int64_t> outcomes_;
  std::array<std::int64_t, last_depth> deaths_by_depth_{};
  std::map<std::string, std::int64_t> deaths_by_cause_;
};

std::string command_for(const BotGame& game, const BotPlan& plan, const Request& request) {
  if (request.seed) return "the same command";
  return fmt::format("underweave bot --seed {} --style {} --build {} --difficulty {} --depth {} --check{}",
                     game.info.seed, name_of(plan.style), name_of(plan.build), name_of(plan.difficulty), plan.depth,
                     request.data.empty() ? "" : " --data " + mapgen::printable(request.data));
}

int run_bot_games(const Request& request, const BotPlan& plan, const std::string& folder) {
  const SharedContent content = request.content();
  std::error_code error;
  if (plan.record) std::filesystem::create_directories(folder, error);
  if (error) throw mapgen::Failure(fmt::format("cannot make {}: {}", mapgen::printable(folder), error.message()));
  BotTally tally;
  bool sound = true;
  const auto deliver = [&](const BotGame& game) {
    if (plan.record)
      mapgen::write_file(
          fmt::format("{}/{}-{}{}", folder, name_of(plan.style), file_name_of(game.info.seed), run_extension),
          game.recording);
    mapgen::write_output(bot_line(game, request.json));
    tally.add(game);
    const bool stalled = plan.check && plan.style != BotStyle::monkey && !game.info.finished();
    if (game.fault.empty() && !stalled) return;
    sound = false;
    tell_user(fmt::format("seed {}: {}; to see it again: {}", mapgen::printable(game.info.seed),
                          game.fault.empty() ? "it stalled" : game.fault, command_for(game, plan, request)));
  };
  request.for_each_seed([&](const mapgen::Seed& seed) { return play_bot_game(content, seed, plan); }, deliver);
  if (!request.json) mapgen::write_output(tally.text(plan.check));
  return sound ? 0 : 1;
}

int run_bot(const Request& request, BotRequest own) {
  own.plan.difficulty = request.difficulty.value_or(Difficulty::normal);
  own.plan.depth = std::max(request.depth, 1);
  own.plan.record = !own.folder.empty();
  if (!own.watch) return run_bot_games(request, own.plan, own.folder);
  if (request.seeds || request.json || own.plan.record || own.plan.check)
    throw mapgen::BadInput("--watch shows one game, so it goes without --seeds, --json, --record and --check");
  const SharedContent content = request.content();
  return sit_down([&](Sitting& sitting) {
    sitting.mods = content;
    watch_bot(sitting, request.seed ? *request.seed : mapgen::Seed::random(), own.plan);
  });
}

}  // namespace

mapgen::Subcommand bot_command(Request& request) {
  const auto own = std::make_shared<BotRequest>();
  BotPlan& plan = own->plan;
  return {.name = "bot",
          .summary = "Let the bot play many games, or watch it play one",
          .description =
              "The bot sees what a player sees. 'smart' explores, fights, flees and uses items; 'naive' heads for the "
              "stairs; 'monkey' sends random commands, with the game's invariants checked every turn.",
          .options = {mapgen::seeds_option(request.seeds, "A game for each of these seeds"),
                      mapgen::seed_option(request.seed, "Or one game, from a number or a phrase"),
                      mapgen::choice_option("style", plan.style, choices_of<BotStyle>(), "How it plays"),
                      mapgen::choice_option("build", plan.build, choices_of<Build>(), "What 'smart' enchants"),
                      request.difficulty_option("normal"), request.depth_option("Start there, with a kit to match"),
                      mapgen::flag_option("watch", own->watch, "Show the game as it is played"),
                      mapgen::text_option("record", own->folder, "DIR", "Write each game there, for 'replay'"),
                      mapgen::flag_option("check", plan.check,
                                          "Fail unless each game ends alike when replayed, and when saved and resumed "
                                          "at random turns"),
                      request.json_option("Write a line a game as JSON, and no summary"),
                      mapgen::jobs_option(request.jobs), request.data_option()},
          .examples = {"underweave bot --watch", "underweave bot --seeds 1..100",
                       "underweave bot --seeds 1..20 --style monkey --check"},
          .run = [&request, own] { return run_bot(request, *own); }};
}

}  // namespace underweave
