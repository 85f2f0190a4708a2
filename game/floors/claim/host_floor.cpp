#include "game/floors/claim/host_floor.hpp"

#include <algorithm>

#include "game/protocol/claim_board.hpp"
#include "game/protocol/claim_survey.hpp"

namespace underweave {
namespace {

/// A board in full light is a race, so the player starts near the largest region but not beside it.
void handicap_player(ClaimRound& round) {
  int largest = 0;
  for (int region = 1; region < claim_seats; ++region)
    if (points_for(round.plots, region) > points_for(round.plots, largest)) largest = region;
  const auto unfitness = [&](Point mark) {
    const int steps = Topology{host_hall}.distance(mark, nearest_plot(round.plots, mark, largest).value_or(mark));
    return steps > 1 ? steps : host_hall.width;
  };
  std::swap(round.marks[0], *std::ranges::min_element(round.marks, {}, unfitness));
}

ClaimRound plan_round(const ClaimDef& claim, const RoundDef& def, Rng& rng) {
  ClaimRound round{.seed = rng.below(1'000'000'000), .plots = Plots(host_hall, no_plot)};
  const mapgen::Map board = deal_board(def, round.seed);
  const mapgen::Rect area{(host_hall.width - def.width) / 2, (host_hall.height - def.height) / 2, def.width,
                          def.height};
  mapgen::for_each_point(area, [&](Point p) { round.plots[p] = board.tiles[p - Point{area.x, area.y}]; });
  for (const int y : {area.y - 1, area.bottom()})
    for (const int x : {area.x + def.width / 4, area.right() - 1 - def.width / 4}) round.marks.push_back({x, y});
  rng.shuffle(round.marks);
  if (def.fog == 0) handicap_player(round);
  for (const RivalDef& rival : claim.rivals) round.patience.push_back(def.turns * rival.patience.roll(rng) / 100);
  return round;
}

Prize plan_prize(const Content& content, const PrizeDef& def, Rng& rng, const std::function<Item(Rng&)>& roll_prize) {
  constexpr int most_rolls = 50;
  Prize prize{.coins = def.coins};
  for (const ItemId item : def.items) prize.items.push_back(make_item(content, item));
  for (int roll = 0; roll < most_rolls && std::ssize(prize.items) < def.choices; ++roll) {
    Item item = roll_prize(rng);
    const ItemDef& kind = content[item.kind];
    if (kind.pocketed() || std::ranges::contains(prize.items, item.kind, &Item::kind)) continue;
    // A choice is between different sorts of thing, as long as the rolls allow.
    const auto is_alike = [&](const Item& other) { return content[other.kind].kind == kind.kind; };
    const bool is_dull = std::ranges::any_of(prize.items, is_alike) || (def.level > 0 && !kind.enchantable());
    if (is_dull && roll < most_rolls - def.choices) continue;
    if (kind.enchantable()) item.level = def.level;
    item.charges = kind.charges_at(item.level);
    prize.items.push_back(item);
  }
  return prize;
}

}  // namespace

Floor build_host_floor(const Content& content, FloorId def, int depth, Rng rng,
                       const std::function<Item(Rng&)>& roll_prize) {
  const ClaimDef& rules = *content[def].claim;
  Floor floor{.def = def, .depth = depth, .topology = {host_hall}, .exit = {host_hall.width / 2, 0}};
  Claim& claim = floor.claim.emplace();
  for (const RoundDef& round : rules.rounds) claim.rounds.push_back(plan_round(rules, round, rng));
  for (const PrizeDef& prize : rules.prizes) claim.prizes.push_back(plan_prize(content, prize, rng, roll_prize));
  reset_for_round(claim, 0);

  floor.terrain.reset(host_hall);
  mapgen::for_each_point(host_hall,
                         [&](Point p) { floor.terrain[p] = claim.plots[p] == no_plot ? rules.walkway : rules.plot; });
  floor.terrain[floor.exit] = rules.hatch;
  floor.lit.reset(host_hall, 1);
  floor.sight_range = rules.rounds[0].sight_range();
  floor.bedrock = true;

  const std::vector<Point>& marks = claim.rounds[0].marks;
  floor.entrance = marks[0];
  for (int seat = 1; seat < claim_seats; ++seat)
    floor.monsters.emplace_back(make_actor(content, rules.rivals[seat - 1].monster, marks[seat])).side = Side::neutral;
  if (!rules.favours.empty())
    floor.loot.push_back({.item = make_item(content, rng.pick(rules.favours)), .at = host_hall.centre()});
  return floor;
}

std::vector<mapgen::Map> claim_boards(const Content& content, const Floor& floor) {
  std::vector<mapgen::Map> boards;
  for (std::size_t i = 0; floor.claim && i < floor.claim->rounds.size(); ++i)
    boards.push_back(deal_board(content[floor.def].claim->rounds[i], floor.claim->rounds[i].seed));
  return boards;
}

}  // namespace underweave
