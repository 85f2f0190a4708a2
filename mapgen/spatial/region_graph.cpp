#include <algorithm>
#include <boost/graph/biconnected_components.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/kruskal_min_spanning_tree.hpp>
#include <boost/iterator/counting_iterator.hpp>
#include <boost/property_map/function_property_map.hpp>
#include <iterator>
#include <utility>

#include "mapgen/spatial/disjoint_sets.hpp"
#include "mapgen/spatial/network.hpp"

namespace mapgen {
namespace {

using RegionGraph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                       boost::no_property, std::uint32_t>;
using NodePair = std::pair<std::uint32_t, std::uint32_t>;

/// Links as a graph for Boost. An edge is its weight above its index: so the heap compares edges without a look-up,
/// and no two are equal, which leaves the forest independent of the library.
struct LinkGraph {
  struct traversal_category  // NOLINT(readability-identifier-naming)
      : boost::vertex_list_graph_tag,
        boost::edge_list_graph_tag {};
  using directed_category = boost::undirected_tag;
  using edge_parallel_category = boost::allow_parallel_edge_tag;
  using vertex_descriptor = int;
  using vertex_iterator = boost::counting_iterator<int>;
  using vertices_size_type = int;
  using edge_descriptor = std::uint64_t;
  using edge_iterator = std::vector<std::uint64_t>::const_iterator;
  using edges_size_type = std::size_t;

  static int index_of(std::uint64_t edge) { return static_cast<int>(edge & 0xffff'ffffU); }

  friend auto vertices(const LinkGraph& g) { return std::pair<vertex_iterator, vertex_iterator>(0, g.nodes); }
  friend int num_vertices(const LinkGraph& g) { return g.nodes; }
  friend auto edges(const LinkGraph& g) { return std::pair(g.keys.begin(), g.keys.end()); }
  [[maybe_unused]] friend std::size_t num_edges(const LinkGraph& g) { return g.keys.size(); }
  friend int source(std::uint64_t edge, const LinkGraph& g) { return g.links[index_of(edge)].a; }
  friend int target(std::uint64_t edge, const LinkGraph& g) { return g.links[index_of(edge)].b; }

  int nodes = 0;
  std::span<const Link> links;
  std::vector<std::uint64_t> keys;
};

/// An edge as its own weight. Comparing by a subtraction's sign keeps a branch that luck decides out of the heap.
struct EdgeWeight {
  std::uint64_t edge = 0;

  friend bool operator>(EdgeWeight a, EdgeWeight b) { return (b.edge - a.edge) >> 63 != 0; }
  [[maybe_unused]] friend bool operator<(EdgeWeight a, EdgeWeight b) { return b > a; }
  [[maybe_unused]] friend bool operator<=(EdgeWeight a, EdgeWeight b) { return !(a > b); }
  [[maybe_unused]] friend bool operator>=(EdgeWeight a, EdgeWeight b) { return !(b > a); }
};

/// What is left of a graph once its leaves have been pruned, again and again. Every link that goes is a bridge.
class PrunedGraph {
 public:
  /// Sets `cuts` for the ends of those bridges, except the leaves of the whole graph.
  PrunedGraph(std::span<const Link> links, std::vector<std::uint8_t>& cuts) : nodes_(cuts.size()) {
    for (const Link& link : links) {
      if (link.a == link.b) continue;
      change(link.a, link.b, 1);
      change(link.b, link.a, 1);
    }
    for (int first = 0; first < std::ssize(nodes_); ++first) {
      for (int leaf = first; nodes_[leaf].degree == 1;) {
        const int stem = nodes_[leaf].neighbours;
        nodes_[leaf].degree = 0;
        change(stem, leaf, -1);
        if (nodes_[stem].degree > 0) cuts[stem] = 1;
        leaf = stem;
      }
    }
  }

  bool keeps(int node) const { return nodes_[node].degree > 0; }

 private:
  struct Node {
    int degree = 0;
    /// All of them xored together, which for a leaf is the only one.
    int neighbours = 0;
  };

  void change(int node, int neighbour, int by) {
    nodes_[node].degree += by;
    nodes_[node].neighbours ^= neighbour;
  }

  std::vector<Node> nodes_;
};

/// A link as an edge of LinkGraph.
std::uint64_t edge_of(std::span<const Link> links, std::size_t index) {
  return static_cast<std::uint64_t>(links[index].weight) << 32 | index;
}

std::vector<int> kruskal_links(int nodes, std::span<const Link> links) {
  LinkGraph graph{nodes, links, std::vector<std::uint64_t>(links.size())};
  for (std::size_t i = 0; i < links.size(); ++i) graph.keys[i] = edge_of(links, i);
  std::vector<std::uint64_t> forest;
  forest.reserve(nodes);
  boost::kruskal_minimum_spanning_tree(
      graph, std::back_inserter(forest),
      boost::weight_map(boost::make_function_property_map<std::uint64_t>([](std::uint64_t edge) {
        return EdgeWeight{edge};
      })).vertex_index_map(boost::typed_identity_property_map<int>()));
  std::vector<int> chosen(forest.size());
  std::ranges::transform(forest, chosen.begin(), LinkGraph::index_of);
  return chosen;
}

/// Kruskal's heap takes longer a link the more there are. The lightest link of each node is sure to be in the forest,
/// so this takes those first, which leaves at most half as many nodes.
std::vector<int> contracted_links(int nodes, std::span<const Link> links) {
  constexpr std::uint64_t none = ~std::uint64_t{0};
  std::vector<std::uint64_t> lightest(nodes, none);
  for (std::size_t i = 0; i < links.size(); ++i)
    for (const int node : {links[i].a, links[i].b})
      lightest[node] = std::min(lightest[node], links[i].a == links[i].b ? none : edge_of(links, i));
  std::vector<int> chosen;
  DisjointSets trees(nodes);
  for (const std::uint64_t edge : lightest)
    if (const int link = LinkGraph::index_of(edge); edge != none && trees.unite(links[link].a, links[link].b))
      chosen.push_back(link);

  std::vector<int>& tree_of = trees.parents;
  int count = 0;
  for (int node = 0; node < nodes; ++node)
    if (lightest[node] != none) tree_of[node] = tree_of[node] == node ? count++ : tree_of[tree_of[node]];
  std::vector<Link> between(links.size());
  std::vector<int> origins(links.size());
  std::size_t left = 0;
  for (std::size_t i = 0; i < links.size(); ++i) {
    between[left] = {tree_of[links[i].a], tree_of[links[i].b], links[i].weight};
    origins[left] = static_cast<int>(i);
    left += static_cast<std::size_t>(between[left].a != between[left].b);
  }
  for (const int link : spanning_links(count, std::span(between).first(left))) chosen.push_back(origins[link]);
  return chosen;
}

}  // namespace

std::vector<int> spanning_links(int nodes, std::span<const Link> links) {
  constexpr std::size_t most_for_a_heap = 1024;
  return links.size() <= most_for_a_heap ? kruskal_links(nodes, links) : contracted_links(nodes, links);
}

std::vector<int> cut_nodes(int nodes, std::span<const Link> links) {
  std::vector<std::uint8_t> cuts(nodes);
  std::vector<int> core;
  std::vector<NodePair> ends;
  {
    const PrunedGraph pruned(links, cuts);
    std::vector<std::uint32_t> places(nodes);
    for (int node = 0; node < nodes; ++node) {
      places[node] = static_cast<std::uint32_t>(core.size());
      if (pruned.keeps(node)) core.push_back(node);
    }
    for (const Link& link : links)
      if (pruned.keeps(link.a) && pruned.keeps(link.b))
        ends.insert(ends.end(), {{places[link.a], places[link.b]}, {places[link.b], places[link.a]}});
  }
  const RegionGraph graph(boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(),
                          static_cast<std::uint32_t>(core.size()));
  std::vector<int> found;
  boost::articulation_points(graph, std::back_inserter(found));
  for (const int place : found) cuts[core[place]] = 1;
  found.clear();
  for (int node = 0; node < nodes; ++node)
    if (cuts[node] != 0) found.push_back(node);
  return found;
}

}  // namespace mapgen
