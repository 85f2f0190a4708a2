#include <fmt/format.h>

#include <array>
#include <boost/graph/edge_list.hpp>
#include <boost/graph/incremental_components.hpp>
#include <boost/pending/disjoint_sets.hpp>
#include <utility>
#include <vector>

#include "mapgen/generators/split/board.hpp"

namespace mapgen {

std::vector<int> region_pieces(const Layer<Tile>& board, int regions) {
  const int width = board.size().width;
  const int plots = board.size().area();
  using Pairs = std::vector<std::pair<int, int>>;
  Pairs alike(2 * static_cast<std::size_t>(plots) + 1);
  auto end = alike.begin();
  for_each_point(board.size(), [&](Point p) {
    const int plot = p.y * width + p.x;
    *end = {plot, plot - 1};
    end += p.x > 0 && board[plot] == board[plot - 1];
    *end = {plot, plot - width};
    end += p.y > 0 && board[plot] == board[plot - width];
  });

  std::vector<int> storage(2 * static_cast<std::size_t>(plots));
  int* const parents = storage.data() + plots;
  boost::disjoint_sets<int*, int*> sets(storage.data(), parents);
  for (int plot = 0; plot < plots; ++plot) sets.make_set(plot);
  boost::edge_list<Pairs::iterator> graph(alike.begin(), end);
  boost::incremental_components(graph, sets);

  std::vector<int> pieces(static_cast<std::size_t>(regions));
  for (int plot = 0; plot < plots; ++plot)
    if (const int region = board[plot] - region_tile(0); parents[plot] == plot && region >= 0 && region < regions)
      ++pieces[region];
  return pieces;
}

std::optional<std::string> split_fault(const Layer<Tile>& board, std::span<const int> areas) {
  if (areas.size() > splitting::most_regions) return "there are more areas than letters";
  const int regions = static_cast<int>(areas.size());
  std::array<int, 256> counts{};
  for (const Tile letter : board) ++counts[static_cast<unsigned char>(letter)];
  const std::vector<int> pieces = region_pieces(board, regions);
  for (int region = 0; region < regions; ++region) {
    const Tile letter = region_tile(region);
    if (const int count = counts[static_cast<unsigned char>(letter)]; count != areas[region])
      return fmt::format("region {} has {} plots instead of {}", letter, count, areas[region]);
    if (pieces[region] != 1) return fmt::format("region {} is in {} pieces", letter, pieces[region]);
  }
  return std::nullopt;
}

}  // namespace mapgen
