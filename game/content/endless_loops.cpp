#include <fmt/format.h>

#include <map>

#include "game/content/validate.hpp"

namespace underweave {
namespace {

/// Which happenings set off which, without anything being used up on the way. A cycle never ends.
class ChainGraph {
 public:
  void add(std::string from, std::string to, const Entry& entry) {
    links_[std::move(from)].push_back({std::move(to), &entry});
  }

  /// Peels off happenings that lead nowhere; what is left lies on a cycle or leads to one.
  void refuse_cycles() {
    const auto leads_nowhere = [&](const Link& link) { return !links_.contains(link.to); };
    for (std::size_t before = 0; before != links_.size();) {
      before = links_.size();
      for (auto& happening : links_) std::erase_if(happening.second, leads_nowhere);
      std::erase_if(links_, [](const auto& happening) { return happening.second.empty(); });
    }
    if (links_.empty()) return;
    std::string at = links_.begin()->first;
    for (std::size_t step = 0; step < links_.size(); ++step) at = links_[at].front().to;
    const Link& link = links_[at].front();
    require(false, *link.entry,
            fmt::format("is part of an endless loop: {} leads to {}, and so back again", at, link.to));
  }

 private:
  struct Link {
    std::string to;
    const Entry* entry;
  };
  std::map<std::string, std::vector<Link>> links_;
};

bool uses_up_its_owner(const Effect& effect) {
  using enum EffectKind;
  return Flags<EffectKind>{terrain, restore, cloud, cure, perish, transform}.has(effect.does) && effect.chance == 100;
}

void add_chains(ChainGraph& graph, const Content& content, const Entry& entry, const std::vector<Ability>& abilities) {
  Flags<Trigger> used_up;
  for (const Ability& ability : abilities) {
    if (ability.chance < 100 || ability.cooldown > 0) continue;
    for (const Effect& effect : ability.effects) {
      if (uses_up_its_owner(effect)) used_up.add(ability.on);
      if (effect.chance < 100) continue;
      const bool touches = effect.does == EffectKind::touch || effect.does == EffectKind::damage;
      if (ability.on >= Trigger::fire && touches && effect.element != Element::plain && !used_up.has(ability.on))
        graph.add(fmt::format("a touch of {}", name_of(ability.on)),
                  fmt::format("a touch of {}", name_of(effect.element)), entry);
      if (ability.on == Trigger::death && effect.does == EffectKind::summon)
        graph.add("the death of " + entry.name, "the death of " + content[effect.monster].name, entry);
      if (ability.on == Trigger::end && effect.does == EffectKind::status)
        graph.add("the end of " + entry.name, "the end of " + content[effect.status].name, entry);
    }
  }
}

}  // namespace

void refuse_endless_loops(const Content& content) {
  ChainGraph chains;
  for_each_field(content, [&](std::string_view, const auto& table) {
    if constexpr (requires { table.begin()->abilities; })
      for (const auto& def : table) add_chains(chains, content, def, def.abilities);
  });
  chains.refuse_cycles();
}

}  // namespace underweave
