#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game/bot/bot.hpp"
#include "game/pilot/pilot.hpp"
#include "game/rules/play.hpp"
#include "tests/support/catch.hpp"

using namespace underweave;

namespace {

bool mentions_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return mentions(text, part); });
}

/// A player who cannot die, and leaves to the keys that automate all that they will do.
class IdlePlayer {
 public:
  IdlePlayer(int seed, int depth, bool alone)
      : play_(content_, sturdy_world(seed, depth, alone)), hand_(content_, BotStyle::smart, seed) {}

  /// Explores, straying now and then, and goes down. Returns the first fault, with the steps that led to it.
  std::string clear_the_floor() {
    constexpr int most_presses = 1500;
    bool explored = false;
    for (int presses = 0; is_playing() && view().time_left > 0 && presses < most_presses && fault_.empty(); ++presses) {
      if (presses % 5 == 4 && !explored) stray(presses / 5);
      const int turn = view().turn;
      const std::string reason = press({explored ? Errand::Task::descend : Errand::Task::explore});
      if (view().turn != turn || mentions(reason, "ask again") || !is_playing()) continue;
      if (mentions_any(reason, {"nothing more", "What is left"})) {
        check_all_is_seen();
        explored = true;
      } else if (mentions_any(reason, {"no safe way", "lies past", "not found", "are sealed", "No stairs"})) {
        check_stairs_are_cut_off();
        break;
      } else {
        if (first_threat(content_, view()) != nullptr) press({Errand::Task::fight});
        if (view().turn == turn) play_by_hand();
      }
    }
    return fault_;
  }

 private:
  World sturdy_world(int seed, int depth, bool alone) const {
    World world = Play(content_, {.seed = seed, .scope = Scope::single_floor, .depth = depth}).world();
    world.player.health = world.player.max_health = 5000;
    if (alone) world.floor.monsters.clear();
    return world;
  }

  const PlayerView& view() const { return play_.view(); }
  bool is_playing() const { return view().outcome == Outcome::playing; }

  void fault(const std::string& what) {
    if (fault_.empty())
      fault_ = fmt::format("{} at {},{} in turn {}, after:{}", what, view().you.at.x, view().you.at.y, view().turn,
                           story_.substr(story_.size() - std::min<std::size_t>(story_.size(), 400)));
  }

  void play_by_hand() {
    hand_.play_turn(play_);
    story_ += " hand";
    steps_.clear();
  }

  /// A run, or a journey to some known cell.
  void stray(int choice) {
    const auto moves = view().topology.moves();
    const std::vector<Point> near = view().topology.disc(view().you.at, 6);
    const Point goal = near[choice * 37 % near.size()];
    if (goal == view().you.at) return;
    steps_.clear();
    press({choice % 2 == 0 ? Errand::Task::run : Errand::Task::travel, goal, moves[choice / 2 % moves.size()]});
    steps_.clear();
  }

  std::string press(Errand errand) {
    constexpr std::array names{"explore", "fight", "rest", "run", "travel", "descend"};
    story_ += fmt::format("\n{}:", names[static_cast<int>(errand.task)]);
    Pilot pilot(content_, view(), errand, trail_, &sleepers_);
    for (int steps = 0; fault_.empty(); ++steps) {
      const Advice advice = pilot.next(view());
      if (const auto* command = std::get_if<Command>(&advice)) {
        obey(*command);
        continue;
      }
      const std::string& reason = std::get<Stop>(advice).reason;
      story_ += " " + reason;
      const bool goes_on = errand.task == Errand::Task::explore || errand.task == Errand::Task::descend;
      const bool warned = std::ranges::contains(view().events, Tone::danger, &Event::tone);
      if (reason.empty() && is_playing() && !view().choice && (steps == 0 || (goes_on && !warned)))
        fault("A stop without a reason");
      if (mentions(reason, "keeps shifting") && play_.world().floor.monsters.empty())
        fault("A swing that had to be cut short");
      return reason;
    }
    return {};
  }

  void obey(const Command& command) {
    const Point from = view().you.at;
    if (command.verb == Verb::move && foe_struck_by(content_, view(), from, command.direction) == nullptr) {
      const Point to = view().topology.step(from, command.direction).value_or(from);
      if (hazard_at(content_, view(), to) != Hazard::none) fault("A step into known harm");
      if (const auto below = downstream_of(to); below && hazard_at(content_, view(), *below) >= Hazard::harmful)
        fault("A step into a current that leads to harm");
    }
    const bool held = view().you.profile.has(Trait::held);
    const auto unknown = unknown_cells();
    if (const Refusal refusal = play_.send(command)) fault("A refused command: " + *refusal);
    const Point at = view().you.at;
    story_ += fmt::format(" {},{}", at.x, at.y);
    const bool achieved = std::ranges::any_of(view().events, [](const Event& event) {
      return event.kind == EventKind::pickup || event.kind == EventKind::hit || event.kind == EventKind::miss;
    });
    if (achieved || unknown_cells() != unknown) steps_.clear();
    if (command.verb != Verb::move || held) return;
    steps_.push_back(at);
    const std::size_t last = steps_.size() - 1;
    const bool to_and_fro = last >= 3 && steps_[last - 2] == at && steps_[last - 3] == steps_[last - 1];
    if (to_and_fro || std::ranges::count(steps_, at) > 4) fault("A swing");
  }

  std::optional<Point> downstream_of(Point p) const {
    if (view().flow.empty() || view().flow[p] == 0 || view().you.profile.traits.has_any(unswept_traits))
      return std::nullopt;
    const Ground ground = ground_of(content_, view());
    const auto below = step_across(ground, p, static_cast<Direction>(std::countr_zero(view().flow[p])));
    return below && ground.is(p, TerrainFlag::current) && ground.is(*below, TerrainFlag::current) ? below
                                                                                                  : std::nullopt;
  }

  std::ptrdiff_t unknown_cells() const { return std::ranges::count(view().terrain, TerrainId{}); }

  /// The cells of the real floor that a walk over safe and still ground leads to.
  std::vector<Point> reachable(bool past_the_unseen) const {
    const Floor& floor = play_.world().floor;
    const Ground ground{content_, floor.topology, floor.terrain, floor.heights, floor.cliffs};
    std::vector<Point> cells{view().you.at};
    Layer<std::uint8_t> reached(floor.topology.size);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (!past_the_unseen && !view().terrain[cells[i]]) continue;
      for (const Direction direction : floor.topology.moves()) {
        const auto to = step_across(ground, cells[i], direction);
        if (!to || reached[*to] != 0 || !content_[floor.terrain[*to]].safe() || ground.is(*to, TerrainFlag::current) ||
            hazard_at(content_, view(), *to) != Hazard::none || trail_.snags().contains(*to))
          continue;
        reached[*to] = 1;
        cells.push_back(*to);
      }
    }
    return cells;
  }

  void check_all_is_seen() {
    if (!view().clouds.empty()) return;  // They hide the walls that a maze has opened.
    for (const Point p : reachable(false))
      if (!view().terrain[p]) fault(fmt::format("Done with {},{} unseen", p.x, p.y));
  }

  void check_stairs_are_cut_off() {
    for (const Point p : reachable(true))
      if (content_[play_.world().floor.terrain[p]].is(TerrainFlag::stairs)) fault("A way to the stairs missed");
  }

  const Content& content_ = shipped_content();
  Play play_;
  Bot hand_;
  Sleepers sleepers_;
  Trail trail_;
  /// Where each step has ended since anything was seen, gained or struck.
  std::vector<Point> steps_;
  std::string story_;
  std::string fault_;
};

void sweep_errands(int seed, int depth) {
  DYNAMIC_SECTION(fmt::format("{}-{}", seed, depth)) {
    for (const bool alone : {true, false}) {
      INFO(fmt::format("test_game_rules '{}' -c {}-{}, {} monsters", Catch::getResultCapture().getCurrentTestName(),
                       seed, depth, alone ? "without" : "with"));
      const std::string fault = IdlePlayer(seed, depth, alone).clear_the_floor();
      INFO(fault);
      CHECK(fault.empty());
    }
  }
}

}  // namespace

TEST_CASE("errands neither swing nor step into harm nor stop unexplained on any kind of floor") {
  for (int depth = 1; depth <= last_depth; ++depth) sweep_errands(1, depth);
  // Tides, gas, steam, lightning, rivers and foes that keep their distance.
  for (const auto& [seed, depth] : {std::pair{6, 11}, {13, 15}, {14, 15}, {12, 6}, {12, 13}, {28, 10}, {5, 2}, {2, 7}})
    sweep_errands(seed, depth);
}

TEST_CASE("errands do as well on a hundred seeds", "[.slow]") {
  for (int seed = 1; seed <= 100; ++seed)
    for (int depth = 1; depth <= last_depth; ++depth) sweep_errands(seed, depth);
}
