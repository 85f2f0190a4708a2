#include "game/run/view_fault.hpp"

#include <algorithm>

#include "game/rules/inventory.hpp"
#include "game/run/codec/kinds.hpp"

namespace underweave {
namespace {

constexpr int longest_view_side = 512;
/// Leaves room to multiply any two small numbers, or one by a width or a percentage, without overflow.
constexpr int largest_view_number = 9'999'999;

/// Covers members that are added later, too.
template <class T>
bool has_modest_numbers(const T& value) {
  using codec::Kind;
  if constexpr (std::is_same_v<T, int>) {
    return value >= -largest_view_number && value <= largest_view_number;
  } else if constexpr (codec::kind_of<T> == Kind::list) {
    return std::ranges::all_of(codec::elements(value), [](const auto& one) { return has_modest_numbers(one); });
  } else if constexpr (codec::kind_of<T> == Kind::record) {
    bool modest = true;
    codec::Members<T>::visit(value, [&](const auto&... members) { modest = (has_modest_numbers(members) && ...); });
    return modest;
  } else {
    return true;
  }
}

bool has_sound_shape(const PlayerView& view) {
  const Size size = view.topology.size;
  if (std::min(size.width, size.height) < 3 || std::max(size.width, size.height) > longest_view_side) return false;
  if (view.topology.wrap && view.topology.grid == mapgen::Grid::hex && size.height % 2 != 0) return false;
  bool layers_fit = !view.terrain.empty() && !view.sight.empty();
  for_each_field(view, [&](std::string_view, const auto& member) {
    if constexpr (codec::is_a<std::decay_t<decltype(member)>, Layer>)
      layers_fit = layers_fit && (member.size() == size || member.size() == Size{});
  });
  return layers_fit && std::ranges::all_of(view.sight, [](int seen) { return seen <= sight::bright; });
}

bool is_sound_actor(const PlayerView& view, const SeenActor& actor) {
  return actor.kind && view.topology.contains(actor.at) && actor.max_health > 0 &&
         std::ranges::all_of(actor.statuses, [](const Affliction& one) { return bool{one.status}; });
}

bool is_sound_item(const Content& content, const PlayerView& view, const SeenItem& item) {
  const auto& guises = content.tuning.guises;
  const bool has_a_name = item.item || std::ranges::contains(guises, item.kind, &Guises::kind);
  return has_a_name && view.topology.contains(item.at) && item.level >= 0 && item.level <= highest_level;
}

bool is_sound_claim(const Content& content, const PlayerView& view, const ClaimView& claim) {
  using std::ranges::all_of;
  const std::optional<ClaimDef>& def = content[view.floor].claim;
  const auto on_map = [&](Point p) { return view.topology.contains(p); };
  const auto sound_plot = [](char plot) {
    return plot == no_plot || plot == unseen_plot || region_of(plot) != no_region;
  };
  const auto sound_tally = [&](Tally tally) { return Range{0, view.topology.size.area()}.contains(tally.least); };
  const auto sound_seat = [&](const Seat& seat) {
    const Range regions{no_region, claim_seats - 1};
    return regions.contains(seat.region) && regions.contains(seat.signal) && on_map(seat.banner);
  };
  return def && claim.round >= 0 && claim.round < std::ssize(def->rounds) && !view.topology.wrap &&
         claim.plots.size() == view.topology.size && all_of(claim.plots, sound_plot) &&
         claim.tallies.size() == claim_seats && all_of(claim.tallies, sound_tally) &&
         claim.seats.size() == claim_seats && all_of(claim.seats, sound_seat) && all_of(claim.swapping, on_map);
}

bool is_sound_event(const Event& event) {
  return event.kind != EventKind::blast || Range{0, longest_view_side}.contains(event.amount);
}

}  // namespace

std::optional<std::string> view_fault(const Content& content, const PlayerView& view) {
  using std::ranges::all_of;
  const auto sound_actor = [&](const SeenActor& actor) { return is_sound_actor(view, actor); };
  const auto sound_item = [&](const SeenItem& item) { return is_sound_item(content, view, item); };
  const auto on_map = [&](const auto& thing) { return view.topology.contains(thing.at); };
  if (!has_modest_numbers(view)) return "a number is out of range";
  if (!view.floor || view.depth < 1 || view.depth > last_depth) return "the floor is of no kind";
  if (!has_sound_shape(view)) return "a layer does not fit the floor";
  if (!sound_actor(view.you) || !all_of(view.actors, sound_actor)) return "a creature is impossible";
  const auto packed = [&](const SeenItem& item) { return sound_item(item) && item.slot >= 0 && item.slot < pack_size; };
  if (!all_of(view.items, sound_item) || !all_of(view.pack, packed) || !all_of(view.pocket, sound_item) ||
      !all_of(view.identified, [](ItemId item) { return bool{item}; }))
    return "an item is impossible";
  if (!all_of(view.omens, on_map) || !all_of(view.clouds, [&](const Cloud& one) { return one.kind && on_map(one); }))
    return "a cloud or an omen is impossible";
  if (!all_of(view.events, is_sound_event)) return "a blast is impossible";
  if (view.claim && !is_sound_claim(content, view, *view.claim)) return "the Claim is impossible";
  return std::nullopt;
}

}  // namespace underweave
