#include "game/content/describe.hpp"

#include <fmt/format.h>

#include "game/content/effect_kinds.hpp"
#include "game/content/wording.hpp"

namespace underweave {
namespace {

using Sentences = std::vector<std::string>;

constexpr auto trait_sentences = std::to_array<std::string_view>({
    "Flies over water, traps and chasms",
    "Swims",
    "Cannot leave the water",
    "Never moves",
    "Walks through woven walls",
    "Digs through rock",
    "Walks on webs",
    "Too heavy to shove",
    "Blind beyond arm's length",
    "Sees in the dark",
    "Senses every mind on the floor",
    "Unseen unless adjacent",
    "Hides in water and undergrowth",
    "Passes for an item",
    "Cannot act, and takes double from blows",
    "Cannot walk or dodge",
    "Stumbles half of the time",
    "Runs from foes",
    "Attacks friend and foe alike",
    "Cannot use scrolls, staffs or spells",
    "Walk into it to set it free",
    "Ends when hurt",
    "Keeps its distance",
    "Runs when badly hurt",
    "Flits about",
    "Waits in the open rather than fight in a passage",
    "Keeps to its post",
    "Keeps one hand on the wall",
    "Moves only while you cannot see it",
    "Always knows where you are",
    "Strikes, then backs away",
    "Strikes every adjacent foe",
    "Strikes two cells in a line",
    "Strikes the first foe up to four cells away in a line",
    "Stepping towards a foe two cells away is a sure blow of double strength",
    "Strikes any foe that it steps past",
    "Blows on the unwary do four times the damage, not twice",
    "Blows take nearly twice as long",
    "Strikes twice a turn",
    "Turns bolts back on their sender",
    "Cannot be harmed",
    "Has no mind to sense, tame or frighten",
    "Cannot be tamed, changed, copied or sent away, and shakes off ills twice as fast",
    "Vanishes with its summoner",
});
static_assert(trait_sentences.size() == names_of_enum<Trait>.size());

constexpr auto stat_phrases = std::to_array<std::string_view>(
    {"{:+}% to hit", "{:+}% dodge", "{:+}% armour", "{:+}% damage", "{:+}% speed", "{:+} stealth", "{:+} light",
     "{:+}% health per 100 turns", "{:+}% recharging", "{:+}% of blows regained as health", "{:+}% to throws and shots",
     "{:+}% to allies' strength"});
static_assert(stat_phrases.size() == names_of_fields<Stats>.size());

constexpr auto trigger_phrases = std::to_array<std::string_view>(
    {"Use",          "Thrown",          "On a hit",     "When struck",   "When hurt", "On a kill",
     "On death",     "On seeing prey",  "Each step",    "While resting", "Each turn", "When it ends",
     "On entering",  "Each turn in it", "Walk into it", "When taken",    "In fire",   "In cold",
     "When shocked", "In poison",       "In water",     "When smashed"});
static_assert(trigger_phrases.size() == names_of_enum<Trigger>.size());

constexpr auto condition_phrases =
    std::to_array<std::string_view>({"", "below half health", "while unhurt", "in water", "in the dark",
                                     "with a foe adjacent", "with no foe adjacent"});
static_assert(condition_phrases.size() == names_of_enum<Condition>.size());

constexpr auto touch_phrases = std::to_array<std::string_view>(
    {"stirs the air", "sets things alight", "freezes water and puts out fire", "sends out sparks",
     "taints what it touches", "douses flames", "smashes what can break"});
static_assert(touch_phrases.size() == names_of_enum<Element>.size());

constexpr auto terrain_flag_sentences = std::to_array<std::string_view>(
    {"", "Missiles and gas pass through", "Blocks sight", "Stops missiles and gas", "Carries a shock",
     "Those who cannot swim are slow here, and cannot dodge", "Whatever cannot fly falls to the next floor",
     "Whatever is shoved slides right across", "Quick to walk", "Carries waders downstream", "Gives cover", "", "", "",
     "", "", "", "Spreads and thins"});
static_assert(terrain_flag_sentences.size() == names_of_enum<TerrainFlag>.size());

template <class Table, class Enum>
std::string_view phrase_in(const Table& table, Enum value) {
  return table[static_cast<std::size_t>(value)];
}

void add_sentence(Sentences& sentences, std::string_view lead, const Sentences& parts) {
  if (!parts.empty()) sentences.push_back(capitalised(fmt::format("{}{}.", lead, fmt::join(parts, ", "))));
}

Sentences stat_parts(const Stats& stats) {
  Sentences parts;
  std::size_t index = 0;
  for_each_field(stats, [&](std::string_view, int value) {
    if (value != 0) parts.push_back(fmt::format(fmt::runtime(stat_phrases[index]), value));
    ++index;
  });
  return parts;
}

Sentences element_names(Flags<Element> elements) {
  Sentences names;
  elements.for_each([&](Element element) { names.emplace_back(name_of(element)); });
  return names;
}

std::string effect_phrase(const Content& content, const Effect& effect, int level) {
  const Range amount = effect.amount_at(level);
  const std::string state = effect.status ? content[effect.status].name : "";
  std::string phrase = fmt::format(
      fmt::runtime(info_of(effect.does).phrase), fmt::arg("amount", range_text(amount)),
      fmt::arg("turns", counted(amount, "turn")), fmt::arg("cells", counted(amount, "cell")),
      fmt::arg("element", effect.element == Element::plain ? "" : fmt::format("{} ", name_of(effect.element))),
      fmt::arg("touch", phrase_in(touch_phrases, effect.element)), fmt::arg("state", state),
      fmt::arg("cured", effect.status ? "no longer " + state : "ends every ill"),
      fmt::arg("terrain", effect.terrain ? content[effect.terrain].name : ""),
      fmt::arg("monster", effect.monster ? one(content[effect.monster]) : "another creature"),
      fmt::arg("monsters", effect.monster ? counted(amount, content[effect.monster].name) : ""),
      fmt::arg("item", !effect.item      ? ""
                       : amount.high > 1 ? counted(amount, content[effect.item].name)
                                         : with_article(content[effect.item].name)));
  if (effect.does == EffectKind::cloud && !effect.terrain) phrase = "clears the air";
  if (effect.only_on)
    phrase += (effect.does == EffectKind::terrain ? " in place of " : " if it is ") + content[effect.only_on].name;
  if (effect.does == EffectKind::terrain && amount.high > 0) phrase += " for " + counted(amount, "turn");
  if (effect.chance < 100) phrase += fmt::format(" ({}%)", effect.chance);
  return effect.on_self ? phrase + " (self)" : phrase;
}

std::string ability_sentence(const Content& content, const Ability& ability, int level, bool monsters_own) {
  Sentences terms;
  if (ability.when != Condition::always) terms.emplace_back(phrase_in(condition_phrases, ability.when));
  if (ability.chance_at(level) < 100 && ability.on != Trigger::use)
    terms.push_back(fmt::format("{}%", ability.chance_at(level)));
  if (ability.costs) terms.push_back("takes " + with_article(content[ability.costs].name));
  if (ability.aim == Aim::bolt || ability.aim == Aim::beam)
    terms.push_back(fmt::format("{}-cell {}", ability.range, name_of(ability.aim)));
  if (ability.aim == Aim::spot) terms.push_back(fmt::format("anywhere within {}", ability.range));
  if (ability.aim == Aim::other && ability.on == Trigger::use) terms.emplace_back("adjacent");
  if (ability.aim == Aim::sight) terms.emplace_back("all in view");
  if (ability.aim == Aim::floor) terms.emplace_back("the whole floor");
  if (ability.aim == Aim::item) terms.emplace_back("on an item");
  if (ability.radius > 0) terms.push_back(fmt::format("radius {}", ability.radius));
  if (ability.affects >= Affects::foes) terms.push_back(fmt::format("{} only", name_of(ability.affects)));
  if (ability.windup) terms.push_back(fmt::format("marked {} ahead", counted(ability.warning_turns(), "turn")));
  if (ability.cooldown > 0 && ability.on != Trigger::death)
    terms.push_back(ability.cooldown >= 999 ? "once" : fmt::format("every {} turns", ability.cooldown));
  Sentences effects;
  for (const Effect& effect : ability.effects) effects.push_back(effect_phrase(content, effect, level));
  const bool named = monsters_own && ability.on == Trigger::use && !ability.says.empty();
  return fmt::format("{}{}: {}.", named ? capitalised(ability.says) : phrase_in(trigger_phrases, ability.on),
                     terms.empty() ? "" : fmt::format(" ({})", fmt::join(terms, ", ")), fmt::join(effects, "; "));
}

void add_powers(Sentences& sentences, const Content& content, const Powers& powers, int level, bool monsters_own) {
  Profile profile;
  powers.add_to(profile, level);
  add_sentence(sentences, "", stat_parts(profile.stats));
  powers.traits.for_each([&](Trait trait) { add_sentence(sentences, phrase_in(trait_sentences, trait), {""}); });
  add_sentence(sentences, "Immune to ", element_names(powers.immune));
  add_sentence(sentences, "Takes double from ", element_names(powers.weak));
  Sentences proofs;
  for (const StatusId status : powers.proof) proofs.push_back(content[status].name);
  add_sentence(sentences, "Cannot be ", proofs);
  for (const Ability& ability : powers.abilities)
    sentences.push_back(ability_sentence(content, ability, level, monsters_own));
  add_sentence(sentences, "Each level: ", stat_parts(powers.per_level));
}

Sentences power_facts(const Content& content, const Powers& powers, int level, bool monsters_own = false) {
  Sentences sentences;
  add_powers(sentences, content, powers, level, monsters_own);
  return sentences;
}

}  // namespace

Range damage_at(const Content& content, const ItemDef& item, int level) {
  return item.damage.scaled(100 + content.tuning.might_per_level * level);
}

Sentences facts(const Content& content, const MonsterDef& monster) { return power_facts(content, monster, 0, true); }

Sentences facts(const Content& content, const ItemDef& item, int level) {
  Sentences sentences;
  if (item.damage.high > 0) {
    const std::string growth =
        item.enchantable() ? fmt::format(" (each level adds {}%)", content.tuning.might_per_level) : "";
    sentences.push_back(fmt::format("Damage {}{}.", range_text(damage_at(content, item, level)), growth));
  }
  const int uses = item.charges_at(level);
  if (item.recharge > 0)
    sentences.push_back(fmt::format("Holds {}, and regains one in {}.", counted(uses, "use"),
                                    counted(item.recharge_at(level), "turn")));
  else if (uses > 1)
    sentences.push_back(fmt::format("Made with {} uses.", uses));
  add_powers(sentences, content, item, level, false);
  return sentences;
}

Sentences facts(const Content& content, const RuneDef& rune, int level) { return power_facts(content, rune, level); }

Sentences facts(const Content& content, const StatusDef& status) { return power_facts(content, status, 0); }

Sentences facts(const Content& content, const TerrainDef& terrain) {
  Sentences sentences;
  terrain.flags.for_each([&](TerrainFlag flag) {
    const std::string_view sentence = phrase_in(terrain_flag_sentences, flag);
    if (!sentence.empty() && (flag != TerrainFlag::opaque || terrain.walkable()))
      add_sentence(sentences, sentence, {""});
  });
  for (Ability ability : terrain.abilities) {
    // How a lock or a lever rearranges the floor is for its prose to tell.
    std::erase_if(ability.effects, [&](const Effect& effect) {
      const bool is_workings = ability.on < Trigger::fire || effect.only_on || effect.on_self;
      return effect.does == EffectKind::restore ||
             (effect.does == EffectKind::terrain && is_workings && content[effect.terrain].hazard == Hazard::none);
    });
    if (!ability.effects.empty())
      sentences.push_back(ability_sentence(content, ability, 0, false));
    else if (ability.costs)
      sentences.push_back(fmt::format("It takes {}.", with_article(content[ability.costs].name)));
  }
  return sentences;
}

}  // namespace underweave
