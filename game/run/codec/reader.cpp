#include "game/run/codec/reader.hpp"

#include <fmt/format.h>

#include "game/run/codec/walk.hpp"
#include "mapgen/core/text.hpp"

namespace underweave::codec {
namespace {

constexpr std::size_t longest_layer_side = 1024;

/// A Walk's source that only passes over what it is asked for.
struct Skipper {
  ByteReader* in;

  static std::size_t part(std::size_t /*place*/, std::size_t /*which*/) { return 0; }
  std::uint64_t number(std::size_t /*place*/) const { return in->number(); }
  void text(std::size_t /*place*/) const { in->text(); }
};

}  // namespace

Reader::Reader(std::string_view schema, const Content& content, std::span<const Rename> renames)
    : schema_(parse_schema(schema)), content_(content), renames_(renames), bindings_(schema_.size()) {}

int Reader::place_of(std::string_view name, const Type& today) const {
  for (std::size_t hops = 0; hops <= renames_.size(); ++hops) {
    const auto found = std::ranges::find(today.names, name);
    if (found != today.names.end()) return static_cast<int>(found - today.names.begin());
    const auto rename = std::ranges::find_if(
        renames_, [&](const Rename& row) { return row.scope == today.scope && row.old_name == name; });
    if (rename == renames_.end()) break;
    name = rename->new_name;
    if (name.empty()) return dropped;
  }
  return unknown;
}

std::vector<int> Reader::bind(std::size_t type, const Type& today) const {
  std::vector<int> bound;
  for (const std::string_view name : schema_[type].names) bound.push_back(place_of(name, today));
  return bound;
}

std::vector<std::string> Reader::lost_names(const Schema& today) const {
  std::vector<std::string> lost;
  for (const Type& type : schema_) {
    if (type.kind == Kind::record) continue;
    for (const std::string_view name : type.names) {
      const auto knows = [&](const Type& other) {
        return other.scope == type.scope && place_of(name, other) != unknown;
      };
      if (std::ranges::none_of(today, knows)) lost.push_back(fmt::format("{}: {}", type.scope, name));
    }
  }
  return lost;
}

void Reader::refuse_name(std::size_t type, std::size_t index) const {
  throw mapgen::BadInput(fmt::format("it has '{}' among its {}, which this release does not know",
                                     mapgen::printable(schema_[type].names[index]),
                                     mapgen::printable(schema_[type].scope)));
}

std::uint64_t Reader::read_name(std::size_t type, const std::vector<int>& bound, bool may_be_none) {
  const std::size_t number = in_->up_to(bound.size());
  const int place = number == 0 ? dropped : bound[number - 1];
  if (place == unknown) refuse_name(type, number - 1);
  if (place == dropped && !may_be_none) fail_as_damaged("a name is missing");
  return place + 1;
}

std::uint64_t Reader::read_flags(std::size_t type, const std::vector<int>& bound) {
  std::uint64_t theirs = in_->number();
  if (theirs > lowest_bits(bound.size())) fail_as_damaged("a flag has no name");
  std::uint64_t ours = 0;
  for (; theirs != 0; theirs &= theirs - 1) {
    const int flag = std::countr_zero(theirs);
    if (bound[flag] == unknown) refuse_name(type, flag);
    if (bound[flag] != dropped) ours |= std::uint64_t{1} << bound[flag];
  }
  return ours;
}

std::uint64_t Reader::members_present(std::size_t type, Form form) {
  const std::uint64_t all = lowest_bits(schema_[type].parts.size());
  return form == Form::whole ? all : checked_members(in_->number(), all);
}

std::pair<ListStep, std::size_t> Reader::next_list_step(Form form) {
  if (form == Form::whole) return {ListStep::add, 0};
  return split_list_step(in_->up_to(longest_list << list_step_bits));
}

std::optional<Size> Reader::new_layer_size(Form form) {
  if (form == Form::patch && in_->up_to(1) == 0) return std::nullopt;
  const auto width = static_cast<int>(in_->up_to(longest_layer_side));
  const auto height = static_cast<int>(in_->up_to(longest_layer_side));
  return Size{width, height};
}

void Reader::spend(std::size_t bytes) {
  if (bytes > allowance_) fail_as_damaged("a value is impossibly large");
  allowance_ -= bytes;
}

void Reader::skip(std::size_t type, Form form) {
  Skipper skipper{in_};
  Walk<Skipper>{schema_, skipper}.value(type, form, 0);
}

}  // namespace underweave::codec
