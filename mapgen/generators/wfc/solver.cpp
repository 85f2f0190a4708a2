#include "mapgen/generators/wfc/solver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "mapgen/core/error.hpp"
#include "mapgen/generators/wfc/wave.hpp"

namespace mapgen::collapse {
namespace {

/// Past this many visits a cell, a search gets only a few steps back; past the second, the solver gives up.
constexpr std::int64_t patient_visits = 400;
constexpr std::int64_t most_visits = 4'000;
constexpr int hurried_backtracks = 4;
constexpr std::size_t spare_domain_bytes = 8 << 20;
constexpr int watched_frames = 300;

class Solver {
 public:
  Solver(const TileSet& set, const Puzzle& puzzle, Rng& rng)
      : domains_(set),
        puzzle_(puzzle),
        rng_(rng),
        wave_(domains_, puzzle.topology),
        open_(puzzle.area),
        work_unit_(std::max(puzzle.area.count(), 2'000)) {}

  Solution run() {
    for (const int cell : begin())
      if (wave_[cell] == Domains::wild && open_[point(cell)]) recover(cell);
    while (next_cell() >= 0) {
      // A rich tile set meets new domains all the way across a map, so the old ones have to go now and then.
      const std::size_t full = 2 * domains_.bytes() + spare_domain_bytes;
      const auto next = [&] { return domains_.bytes() < full ? next_cell() : -1; };
      while (const auto trouble = search(next)) recover(*trouble);
      if (domains_.bytes() >= full) wave_.tidy();
    }
    return solution();
  }

 private:
  enum class Terms : std::uint8_t { expected, required };
  struct Decision {
    int cell;
    StateIndex state;
    std::size_t mark;
  };

  Point point(int cell) const { return puzzle_.topology.point(cell); }

  int next_cell() { return puzzle_.in_reading_order ? wave_.first_unsettled() : wave_.most_constrained(); }

  DomainId fresh_domain(Point p, Terms terms) {
    const Wish wish = puzzle_.wish(p);
    std::array<LabelSet, 6> allowed{};
    std::ranges::transform(wish.sides, allowed.begin(), [terms](const SideWish& edge) {
      return terms == Terms::expected ? edge.required & edge.expected : edge.required;
    });
    return domains_.showing(wish.pinned.empty() ? Domains::all : domains_.of(wish.pinned), allowed);
  }

  /// Gives every cell its first domain. Returns those that nothing fits; they are wild until recovered.
  std::vector<int> begin() {
    std::vector<int> unfit;
    open_.for_each_set([&](Point p) {
      const DomainId id = fresh_domain(p, Terms::expected);
      if (id == Domains::none)
        unfit.push_back(puzzle_.topology.index(p));
      else
        wave_.set(puzzle_.topology.index(p), id);
    });
    for (int cell = wave_.propagate(); cell >= 0; cell = wave_.propagate()) {
      wave_.set(cell, Domains::wild);
      unfit.push_back(cell);
    }
    wave_.commit();
    return unfit;
  }

  StateIndex draw_state(int cell) {
    const TileSet& set = domains_.set();
    const Wish wish = puzzle_.wish(point(cell));
    choices_.clear();
    running_weights_.clear();
    std::uint64_t total = 0;
    domains_.for_each_state(wave_[cell], [&](StateIndex index) {
      const State& state = set.states[index];
      std::uint64_t favours = 0;
#pragma GCC unroll 6
      for (int side = 0; side < 6; ++side) favours += wish.sides[side].favoured >> state.labels[side] & 1U;
      total += static_cast<std::uint64_t>(set.tiles[state.tile].weight) << 3 * favours;
      running_weights_.push_back(total);
      choices_.push_back(index);
    });
    return choices_[std::ranges::upper_bound(running_weights_, rng_() % total) - running_weights_.begin()];
  }

  /// Settles the cells that `next` names, backtracking. If it gives up, all cells still agree, and it returns an
  /// unsettled one at the heart of the trouble.
  template <class Next>
  std::optional<int> search(Next next) {
    std::vector<Decision> decisions;
    std::size_t deepest = 0;
    int steps = 0;
    for (int cell = next(); cell >= 0; cell = next()) {
      Decision last{cell, draw_state(cell), wave_.mark()};
      decisions.push_back(last);
      wave_.set(cell, domains_.only(last.state));
      for (int emptied = wave_.propagate(); emptied >= 0; emptied = wave_.propagate()) {
        if (decisions.empty() || steps >= backtracks_allowed()) {
          wave_.undo(last.mark);
          return wave_.choices(emptied) > 1 ? emptied : last.cell;
        }
        ++steps;
        ++repairs_.backtracks;
        last = decisions.back();
        decisions.pop_back();
        wave_.undo(last.mark);
        wave_.set(last.cell, domains_.without_state(wave_[last.cell], last.state));
      }
      // Only new depth ends a contradiction: getting back to the old one may just be a way round it.
      if (decisions.size() > deepest) steps = 0;
      deepest = std::max(deepest, decisions.size());
      if (puzzle_.watch && decided_++ % (1 + puzzle_.area.size().area() / (2 * watched_frames)) == 0)
        show(puzzle_.in_reading_order ? "starting again, row by row" : "collapsing, fewest choices first", {});
    }
    return std::nullopt;
  }

  int backtracks_allowed() const {
    return wave_.visits() < patient_visits * work_unit_ ? max_backtracks : hurried_backtracks;
  }

  /// The open cells within `radius` sides of the centre, nearest first.
  std::vector<Point> patch(int centre, int radius) const {
    std::vector<Point> cells{point(centre)};
    for (int ring = 0; ring < radius; ++ring)
      for (const Point p : std::vector(cells))
        for (const Point next : puzzle_.topology.neighbours(p))
          if (open_[next] && !std::ranges::contains(cells, next)) cells.push_back(next);
    return cells;
  }

  /// Starts these cells afresh and settles them, or else changes nothing.
  bool solve_again(const std::vector<Point>& cells, Terms terms) {
    wave_.commit();
    const auto next = [&] {
      int best = -1;
      for (const Point p : cells) {
        const int cell = puzzle_.topology.index(p);
        if (wave_.choices(cell) > 1 && (best < 0 || wave_.choices(cell) < wave_.choices(best))) best = cell;
      }
      return best;
    };
    if (std::ranges::all_of(cells, [&](Point p) { return reopen(p, terms); }) && wave_.propagate() < 0 && !search(next))
      return true;
    wave_.undo(0);
    return false;
  }

  bool reopen(Point p, Terms terms) {
    const DomainId id = fresh_domain(p, terms);
    if (id == Domains::none) return false;
    const int cell = puzzle_.topology.index(p);
    wave_.set(cell, id);
    for (int side = 0; side < domains_.set().sides(); ++side) wave_.recheck(wave_.neighbour(cell, side));
    return true;
  }

  void recover(int cell) {
    if (wave_.visits() > most_visits * work_unit_)
      throw BadInput("the tile set contradicts itself too often to finish; add tiles for the missing sets of edges");
    const std::vector<Point> near = patch(cell, 1);
    if (solve_again(near, Terms::expected)) {
      ++repairs_.unfixed;
      return show("unfixing the neighbours of a contradiction", near);
    }
    if (const std::vector<Point> wide = patch(cell, 2); solve_again(wide, Terms::required)) {
      ++repairs_.resolved;
      return show("solving a patch again", wide);
    }
    hide_or_isolate(near);
    show("hiding a contradiction under a mountain", {point(cell)});
  }

  /// Hides the first of these cells or, if that one is pinned, the others.
  void hide_or_isolate(const std::vector<Point>& near) {
    const auto pinned = [&](Point p) { return !puzzle_.wish(p).pinned.empty(); };
    if (!pinned(near[0])) return hide(near[0]);
    std::vector<Point> pins;
    for (const Point p : near) {
      if (pinned(p))
        pins.push_back(p);
      else
        hide(p);
    }
    if (!solve_again(pins, Terms::required))
      throw BadInput(
          fmt::format("the cell pinned at {},{} does not fit the border or the pins beside it; move or change it",
                      near[0].x, near[0].y));
  }

  void hide(Point p) {
    wave_.set(puzzle_.topology.index(p), Domains::wild);
    open_.clear(p);
    ++repairs_.hidden;
  }

  Solution solution() const {
    Solution now{Layer<StateIndex>(puzzle_.topology.size, no_state), repairs_};
    puzzle_.area.for_each_set([&](Point p) {
      const DomainId id = wave_[puzzle_.topology.index(p)];
      if (!open_[p])
        now.cells[p] = hidden_state;
      else if (id != Domains::wild && domains_[id].count == 1)
        now.cells[p] = domains_[id].first;
    });
    return now;
  }

  void show(std::string_view caption, const std::vector<Point>& focus) const {
    if (puzzle_.watch) puzzle_.watch(solution(), caption, focus);
  }

  Domains domains_;
  const Puzzle& puzzle_;
  Rng& rng_;
  Wave wave_;
  /// The area without its hidden cells.
  BitGrid open_;
  std::int64_t work_unit_;
  Tiling::Repairs repairs_;
  int decided_ = 0;
  std::vector<StateIndex> choices_;
  std::vector<std::uint64_t> running_weights_;
};

}  // namespace

Solution solve(const TileSet& set, const Puzzle& puzzle, Rng& rng) { return Solver(set, puzzle, rng).run(); }

}  // namespace mapgen::collapse
