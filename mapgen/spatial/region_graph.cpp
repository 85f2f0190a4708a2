#include <algorithm>
#include <boost/graph/biconnected_components.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/kruskal_min_spanning_tree.hpp>
#include <iterator>
#include <utility>

#include "mapgen/spatial/network.hpp"

namespace mapgen {
namespace {

template <class EdgeValue>
using RegionGraph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, EdgeValue>;
using NodePair = std::pair<std::uint32_t, std::uint32_t>;

}  // namespace

std::vector<int> spanning_links(int nodes, std::span<const Link> links) {
  // With its index in the low half every weight is unique, so the forest does not depend on the library's heap.
  std::vector<NodePair> ends(links.size());
  std::vector<std::uint64_t> weights(links.size());
  for (std::size_t i = 0; i < links.size(); ++i) {
    ends[i] = {links[i].a, links[i].b};
    weights[i] = static_cast<std::uint64_t>(links[i].weight) << 32 | i;
  }
  const RegionGraph<std::uint64_t> graph(boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(),
                                         weights.begin(), nodes);
  std::vector<RegionGraph<std::uint64_t>::edge_descriptor> forest;
  forest.reserve(nodes);
  boost::kruskal_minimum_spanning_tree(graph, std::back_inserter(forest),
                                       boost::weight_map(get(boost::edge_bundle, graph)));
  std::vector<int> chosen(forest.size());
  std::ranges::transform(forest, chosen.begin(),
                         [&](auto edge) { return static_cast<int>(graph[edge] & 0xffff'ffffU); });
  return chosen;
}

std::vector<int> cut_nodes(int nodes, std::span<const Link> links) {
  std::vector<NodePair> ends;
  ends.reserve(2 * links.size());
  for (const Link& link : links) ends.insert(ends.end(), {{link.a, link.b}, {link.b, link.a}});
  const RegionGraph<boost::no_property> graph(boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), nodes);
  std::vector<int> cuts;
  boost::articulation_points(graph, std::back_inserter(cuts));
  std::ranges::sort(cuts);
  return cuts;
}

}  // namespace mapgen
