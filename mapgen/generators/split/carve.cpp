#include <fmt/format.h>

#include <array>
#include <numeric>

#include "mapgen/core/error.hpp"
#include "mapgen/core/repainting.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/generators/split/board.hpp"
#include "mapgen/spatial/bit_cells.hpp"
#include "mapgen/spatial/components.hpp"

namespace mapgen::splitting {
namespace {

constexpr int longest_side = 256;

/// The first eight stay apart for colour-blind eyes too.
constexpr std::array<std::uint32_t, most_regions> region_colours{
    0xe69f00, 0x56b4e9, 0x009e73, 0xcc79a7, 0xf0e442, 0x0072b2, 0xd55e00, 0xbbbbbb, 0x8e6bd1,
    0x9bcf53, 0xf29e8e, 0x3fc7b8, 0xa8743a, 0xc23b6b, 0x6f8f3a, 0xb7c3f5, 0xf5d7a1, 0x4f6f8f,
    0xe07be0, 0x8fe0b0, 0x9c4a3c, 0x5a55c9, 0xbfae3a, 0x2f8f9f, 0xf7b6d9, 0x7f7268};

Option areas_option(std::vector<int>& areas) {
  const auto set = [&areas](std::string_view typed) {
    std::vector<int> read;
    for (const std::string_view part : split_text(typed, ':')) {
      const auto area = parse_number<int>(part);
      if (!area || *area < 1 || *area > longest_side * longest_side)
        throw BadInput(
            fmt::format("areas takes whole numbers from 1 to {} with colons between, as in 9:11:12:13, not '{}'",
                        longest_side * longest_side, printable(typed)));
      read.push_back(*area);
    }
    if (read.size() > most_regions)
      throw BadInput(fmt::format("areas takes at most {}, one for each letter, not {}", most_regions, read.size()));
    areas = std::move(read);
  };
  return {"areas", "Plots in each region; up to 26 numbers that sum to the board", "A:B:...",
          [&areas] { return fmt::format("{}", fmt::join(areas, ":")); }, set};
}

/// Along the first row, back along the second, and so on.
std::vector<Point> free_plots_in_snake_order(const Draft& draft) {
  std::vector<Point> plots;
  plots.reserve(draft.size().area());
  for_each_point(draft.size(), [&](Point p) {
    if (p.y % 2 != 0) p.x = draft.size().width - 1 - p.x;
    if (!draft.is_fixed(p)) plots.push_back(p);
  });
  return plots;
}

void check_board(const Draft& draft) {
  const auto [width, height] = draft.size();
  if (draft.map.topology.grid != Grid::square || draft.map.topology.wrap)
    throw BadInput("a split needs square cells and no wrapping");
  if (width > longest_side || height > longest_side)
    throw BadInput(fmt::format("a split takes a board of up to {0}x{0}, not {1}x{2}", longest_side, width, height));
}

Layer<Tile> letters_of(const Board& board) {
  Layer<Tile> letters(board.size);
  for_each_point(board.size, [&](Point p) { letters[p] = board.plots[board.index(p)]; });
  return letters;
}

SwapWatcher swap_watcher(Draft& draft, int regions) {
  if (!draft.watched()) return {};
  return [&draft, regions](Point a, Point b, bool kept) {
    Layer<Tile>& tiles = draft.map.tiles;
    std::swap(tiles[a], tiles[b]);
    const std::vector<int> pieces = region_pieces(tiles, regions);
    const int count = std::accumulate(pieces.begin(), pieces.end(), 0);
    draft.show(fmt::format("{} components: swap {}", count, kept ? "kept" : "undone"), std::array{a, b});
    if (!kept) std::swap(tiles[a], tiles[b]);
  };
}

}  // namespace
}  // namespace mapgen::splitting

namespace mapgen {

Options describe(SplitOptions& options) {
  constexpr int most = splitting::longest_side;
  return {size_option(options.size, {1, 1}, {most, most}, "Width and height in plots"),
          splitting::areas_option(options.areas),
          choice_option("shape", options.shape, {"fair", "compact"}, "Every split equally likely, or rounder regions")};
}

bool try_swap(Layer<Tile>& board, Point a, Point b) {
  if (!board.contains(a) || !board.contains(b) || board[a] == board[b]) return false;
  const auto connected = [&board](Tile region) {
    return count_components({board.size()}, cells_where(board, [region](Tile tile) { return tile == region; })) == 1;
  };
  std::swap(board[a], board[b]);
  if (connected(board[a]) && connected(board[b])) return true;
  std::swap(board[a], board[b]);
  return false;
}

void carve_split(Draft& draft, const SplitOptions& options) {
  check_options(options);
  splitting::check_board(draft);
  const std::vector<Point> plots = splitting::free_plots_in_snake_order(draft);
  if (const int sum = std::accumulate(options.areas.begin(), options.areas.end(), 0); std::ssize(plots) != sum)
    throw BadInput(fmt::format("the areas {} sum to {}, but the {}x{} board has {} {}plots; make the two agree",
                               fmt::join(options.areas, ":"), sum, draft.size().width, draft.size().height,
                               plots.size(), draft.fixed.empty() ? "" : "free "));
  const int regions = static_cast<int>(options.areas.size());
  std::vector<TileKind> kinds(regions);
  for (int region = 0; region < regions; ++region)
    kinds[region] = {region_tile(region), std::string("region ") + region_tile(region), true,
                     rgb(splitting::region_colours[region])};
  const TileLoan loan = start_repainting(draft, kinds);

  splitting::Board board(draft.size());
  const auto paint = [&](std::string_view caption) {
    for (const Point p : plots) draft.map.tiles[p] = board.plots[board.index(p)];
    draft.show(caption);
  };
  splitting::start_split(board, plots, options.areas, options.shape, draft.rng);
  if (!draft.fixed.empty() && split_fault(splitting::letters_of(board), options.areas))
    throw BadInput("no split into those areas was found around the fixed plots; fix fewer, or change the areas");
  paint("cut to the areas");
  if (options.shape == SplitShape::compact || regions == 1) return;
  splitting::stir_split(board, options.areas, draft.rng, splitting::swap_watcher(draft, regions));
  paint("stirred");
}

Map split(const Seed& seed, const SplitOptions& options, Watcher watcher) {
  check_options(options);
  Draft draft({options.size}, seed);
  draft.map.generator = "split";
  draft.watcher = std::move(watcher);
  carve_split(draft, options);
  if (const auto fault = split_fault(draft.map.tiles, options.areas))
    throw Failure(fmt::format("the split of seed {} is broken: {}", printable(seed.text), *fault));
  return std::move(draft.map);
}

}  // namespace mapgen
