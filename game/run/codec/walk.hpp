#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "game/run/codec/bytes.hpp"
#include "game/run/codec/schema.hpp"

namespace underweave::codec {

constexpr std::uint64_t lowest_bits(std::size_t count) { return count == 0 ? 0 : ~std::uint64_t{0} >> (64 - count); }

constexpr std::pair<ListStep, std::size_t> split_list_step(std::uint64_t code) {
  return {static_cast<ListStep>(code & lowest_bits(list_step_bits)), code >> list_step_bits};
}

inline std::uint64_t checked_members(std::uint64_t present, std::uint64_t all) {
  if (present > all) fail_as_damaged("a patch changes a member that is not there");
  return present;
}

/// Goes through a written value by its schema alone, taking each number and text from a `Source`.
/// A *place* stands for a path from the top of the value; `source.part(place, n)` gives the nth place under it.
template <class Source>
struct Walk {
  const Schema& schema;
  Source& source;

  void value(std::size_t type, Form form, std::size_t place) {
    const std::vector<std::size_t>& parts = schema[type].parts;
    switch (schema[type].kind) {
      case Kind::number:
      case Kind::name:
      case Kind::flags: source.number(place); break;
      case Kind::text: source.text(place); break;
      case Kind::list: list(parts[0], form, place); break;
      case Kind::layer: layer(parts[0], form, place); break;
      case Kind::record: record(parts, form, place);
    }
  }

 private:
  void list(std::size_t part, Form form, std::size_t place) {
    const std::uint64_t count = source.number(place);
    for (std::uint64_t done = 0; done < count;) {
      const auto [step, argument] = split_list_step(form == Form::whole ? 0 : source.number(place));
      if (step == ListStep::keep) done += argument;
      if (step == ListStep::keep || step == ListStep::jump) continue;
      const bool added = step == ListStep::add;
      value(part, added ? Form::whole : Form::patch, source.part(place, added ? 0 : 1));
      ++done;
    }
  }

  void layer(std::size_t part, Form form, std::size_t place) {
    enum : std::uint8_t { counts, first_gaps, later_gaps, cells };
    const bool has_gaps = form == Form::patch && source.number(place) == 0;
    for (int side = 0; side < 2 && !has_gaps; ++side) source.number(place);
    for (auto gaps = first_gaps; source.number(source.part(place, counts)) != 0; gaps = later_gaps) {
      if (has_gaps) source.number(source.part(place, gaps));
      value(part, Form::whole, source.part(place, cells));
    }
  }

  void record(const std::vector<std::size_t>& parts, Form form, std::size_t place) {
    const std::uint64_t all = lowest_bits(parts.size());
    std::uint64_t present = form == Form::whole ? all : checked_members(source.number(place), all);
    for (; present != 0; present &= present - 1) {
      const int member = std::countr_zero(present);
      value(parts[member], form, source.part(place, member));
    }
  }
};

}  // namespace underweave::codec
