#pragma once

#include <string>

#include "game/content/ability.hpp"

namespace underweave {

NAMED_ENUM(EventKind,
           message,  // Only its text.
           hit,      // `amount` of damage at `at`.
           miss,     // At `at`.
           death,    // At `at`.
           missile,  // Something flew `from` to `at`, looking like `glyph`.
           bolt,     // A bolt or beam went `from` to `at`.
           blast,    // Centred on `at`, of radius `amount`.
           leap,     // A creature got `from` to `at` without walking.
           pickup,   // The player gained an item.
           arrival,  // The player reached a new floor; the text teaches its rule.
           tally)    // The Claim began a round, or counted one.

/// How the log shows it. `danger` also stops automation.
NAMED_ENUM(Tone, plain, good, bad, danger, story)

/// Something that the player perceived during one command.
struct Event {
  EventKind kind = EventKind::message;
  /// A sentence for the log, or empty.
  std::string text;
  Tone tone = Tone::plain;
  Point at;
  Point from;
  int amount = 0;
  Element element = Element::plain;
  char glyph = '*';
  FIELDS(kind, text, tone, at, from, amount, element, glyph)

  friend bool operator==(const Event&, const Event&) = default;
};

}  // namespace underweave
