#include <algorithm>
#include <boost/graph/biconnected_components.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/kruskal_min_spanning_tree.hpp>
#include <boost/iterator/counting_iterator.hpp>
#include <iterator>
#include <utility>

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

}  // namespace

std::vector<int> spanning_links(int nodes, std::span<const Link> links) {
  LinkGraph graph{nodes, links, std::vector<std::uint64_t>(links.size())};
  for (std::size_t i = 0; i < links.size(); ++i) graph.keys[i] = static_cast<std::uint64_t>(links[i].weight) << 32 | i;
  std::vector<std::uint64_t> forest;
  forest.reserve(nodes);
  boost::kruskal_minimum_spanning_tree(graph, std::back_inserter(forest),
                                       boost::weight_map(boost::typed_identity_property_map<std::uint64_t>())
                                           .vertex_index_map(boost::typed_identity_property_map<int>()));
  std::vector<int> chosen(forest.size());
  std::ranges::transform(forest, chosen.begin(), LinkGraph::index_of);
  return chosen;
}

std::vector<int> cut_nodes(int nodes, std::span<const Link> links) {
  std::vector<NodePair> ends;
  ends.reserve(2 * links.size());
  for (const Link& link : links) ends.insert(ends.end(), {{link.a, link.b}, {link.b, link.a}});
  const RegionGraph graph(boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), nodes);
  std::vector<int> cuts;
  boost::articulation_points(graph, std::back_inserter(cuts));
  std::ranges::sort(cuts);
  return cuts;
}

}  // namespace mapgen
