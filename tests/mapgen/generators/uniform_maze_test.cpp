#include <bit>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/random_spanning_tree.hpp>
#include <boost/random/mersenne_twister.hpp>
#include <cmath>

#include "mapgen/generators/maze/wilson.hpp"
#include "mapgen/spatial/bit_cells.hpp"
#include "tests/mapgen/generators/chi_square.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

namespace {

/// Kirchhoff: the logarithm of the Laplacian's determinant, less one row and column. The matrix is a band `reach` wide.
double log_spanning_trees(const Topology& cells) {
  const int n = cells.size.area() - 1;
  const int reach = cells.wrap ? n : cells.size.width + 2;
  std::vector<std::vector<double>> matrix(n + 1, std::vector<double>(n + 1));
  for (int cell = 0; cell < n; ++cell)
    for (const Point next : cells.neighbours(cells.point(cell))) {
      ++matrix[cell][cell];
      --matrix[cell][cells.index(next)];
    }
  double logarithm = 0;
  for (int pivot = 0; pivot < n; ++pivot) {
    logarithm += std::log(matrix[pivot][pivot]);
    const int end = std::min(pivot + reach, n);
    for (int row = pivot + 1; row < end; ++row) {
      const double factor = matrix[row][pivot] / matrix[pivot][pivot];
      for (int column = pivot; column < end; ++column) matrix[row][column] -= factor * matrix[pivot][column];
    }
  }
  return logarithm;
}

long spanning_trees(const Topology& cells) { return std::lround(std::exp(log_spanning_trees(cells))); }

std::uint64_t tree_key(const MazeGraph& graph) {
  std::uint64_t key = 0;
  for (const std::uint8_t ways : graph.passages) key = scramble(key + ways + 1);
  return key;
}

/// One maze from each of that many consecutive seeds.
std::map<std::uint64_t, int> tally_trees(const Topology& cells, MazeAlgorithm algorithm, long mazes) {
  std::map<std::uint64_t, int> counts;
  for (long seed = 0; seed < mazes; ++seed) {
    Rng rng(seed);
    ++counts[tree_key(weave_maze(cells, algorithm, rng))];
  }
  return counts;
}

}  // namespace

TEST_CASE("Kirchhoff's count gives the published numbers of mazes") {
  CHECK(spanning_trees({{3, 3}}) == 192);
  CHECK(spanning_trees({{4, 4}}) == 100'352);
  CHECK(spanning_trees({{3, 3}, Grid::square, true}) == 11'664);
  CHECK(std::abs(log_spanning_trees({{20, 20}}) - 430.34732) < 1e-5);
}

TEST_CASE("Wilson's algorithm draws every maze of a small grid equally often") {
  for (const Topology& cells : {Topology{{3, 3}}, Topology{{4, 2}}, Topology{{3, 2}, Grid::hex},
                                Topology{{3, 3}, Grid::hex}, Topology{{3, 3}, Grid::square, true}}) {
    CAPTURE(cells.size.width, cells.size.height, cells.grid, cells.wrap);
    const long trees = spanning_trees(cells);
    const auto counts = tally_trees(cells, MazeAlgorithm::wilson, std::max(15 * trees, 20'000L));
    CHECK(std::ssize(counts) == trees);
    CHECK(excess_chi_square(counts, trees) < 4);
  }
  CHECK(std::abs(excess_chi_square(tally_trees({{4, 4}}, MazeAlgorithm::wilson, 100'000), 100'352)) < 4);
  const Topology hex_torus{{3, 4}, Grid::hex, true};
  CHECK(std::abs(excess_chi_square(tally_trees(hex_torus, MazeAlgorithm::wilson, 100'000), spanning_trees(hex_torus))) <
        4);
}

TEST_CASE("walks over cells and walks over walls are both uniform, on either grid") {
  for (const Topology& cells :
       {Topology{{3, 3}}, Topology{{2, 4}}, Topology{{3, 3}, Grid::hex}, Topology{{2, 4}, Grid::hex}})
    for (const bool walls : {false, true}) {
      CAPTURE(cells.size.width, cells.size.height, cells.grid, walls);
      const long trees = spanning_trees(cells);
      Rng rng(1);
      const BitGrid everywhere = inverted(BitGrid(cells.size));
      std::map<std::uint64_t, int> counts;
      for (long i = 0; i < 15 * trees; ++i)
        ++counts[tree_key(walls ? weaving::raise_walls(cells, rng, {})
                                : weave_maze(cells, MazeAlgorithm::wilson, rng, everywhere))];
      CHECK(std::ssize(counts) == trees);
      CHECK(excess_chi_square(counts, trees) < 4);
    }
}

TEST_CASE("the same test tells the other algorithms from uniform") {
  for (const MazeAlgorithm algorithm : {MazeAlgorithm::backtracker, MazeAlgorithm::prim})
    CHECK(excess_chi_square(tally_trees({{3, 3}}, algorithm, 20'000), 192) > 50);
}

TEST_CASE("Wilson's mazes and Boost's random spanning trees come from one distribution") {
  for (const Topology& cells : {Topology{{3, 3}}, Topology{{2, 3}, Grid::hex}}) {
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> grid(cells.size.area());
    for_each_point(cells.size, [&](Point p) {
      for (const Point next : cells.neighbours(p))
        if (p < next) boost::add_edge(cells.index(p), cells.index(next), grid);
    });
    constexpr int mazes = 5000;
    std::map<std::uint64_t, int> theirs;
    boost::random::mt19937 engine(1);
    std::vector<std::size_t> parents(cells.size.area());
    for (int i = 0; i < mazes; ++i) {
      boost::random_spanning_tree(grid, engine, boost::predecessor_map(parents.data()).root_vertex(0));
      MazeGraph tree{cells, Layer<std::uint8_t>(cells.size), {}};
      for (int cell = 1; cell < cells.size.area(); ++cell)
        set_passage(tree, cells.point(cell),
                    *cells.direction(cells.point(cell), cells.point(static_cast<int>(parents[cell]))), true);
      ++theirs[tree_key(tree)];
    }
    const auto ours = tally_trees(cells, MazeAlgorithm::wilson, mazes);
    REQUIRE(ours.size() == theirs.size());
    double chi_square = 0;
    for (const auto& [key, count] : ours) chi_square += std::pow(count - theirs.at(key), 2) / (count + theirs.at(key));
    const auto freedom = static_cast<double>(ours.size() - 1);
    CHECK(chi_square < freedom + 4 * std::sqrt(2 * freedom));
  }
}

TEST_CASE("a large torus has the known shares of dead ends, passages and junctions") {
  Rng rng(1);
  const MazeGraph graph = weave_maze({{1000, 1000}, Grid::square, true}, MazeAlgorithm::wilson, rng);
  std::array<double, 5> shares{};
  for (const std::uint8_t ways : graph.passages) shares.at(std::popcount(ways)) += 1e-6;
  const std::array exact{0.0, 0.29454, 0.44699, 0.22239, 0.03608};
  for (int ways = 0; ways <= 4; ++ways) CHECK(std::abs(shares[ways] - exact[ways]) < 0.0015);
}

TEST_CASE("the way across a uniform maze grows as the 5/4 power of the distance") {
  Rng rng(2);
  const auto mean_way = [&](int side, int mazes) {
    double sum = 0;
    for (int i = 0; i < mazes; ++i)
      sum += maze_distances(weave_maze({{side, side}, Grid::square, true}, MazeAlgorithm::wilson, rng),
                            {0, 0})[{side / 2, side / 2}];
    return sum / mazes;
  };
  const double near = mean_way(12, 1000);
  const double far = mean_way(96, 150);
  CHECK(std::abs(std::log(far / near) / std::log(8) - 1.25) < 0.05);
}
