#pragma once

#include <algorithm>
#include <bit>
#include <optional>
#include <span>
#include <string>
#include <typeindex>
#include <vector>

#include "game/run/codec/bytes.hpp"
#include "game/run/codec/renames.hpp"
#include "game/run/codec/schema.hpp"

namespace underweave::codec {

/// Reads values that any release wrote into today's types, matching members, enumerators and content by name.
/// A member that the file lacks keeps its default; one that today's type lacks, or holds as another kind, is skipped.
class Reader {
 public:
  /// All three must outlive it.
  Reader(std::string_view schema, const Content& content, std::span<const Rename> renames);

  /// Reads the schema's whole type. A whole value goes into a default one.
  /// Throws Damaged, or BadInput for a name that today's release does not know.
  template <class T>
  void read_root(ByteReader& from, T& value, Form form) {
    read_from(from, schema_.size() - 1, value, form);
  }
  /// The same for one member of the whole type.
  template <class T>
  void read_member(ByteReader& from, std::string_view member, T& value, Form form) {
    read_from(from, root_member(schema_, member), value, form);
  }

  /// "scope: name" for each enumerator or definition in the file's schema that `today` cannot account for.
  std::vector<std::string> lost_names(const Schema& today) const;

 private:
  static constexpr int dropped = -1;
  static constexpr int unknown = -2;

  /// For each name of a file's type, its place among those of a C++ type.
  struct Binding {
    std::optional<std::type_index> target;
    std::vector<int> places;
  };

  template <class T>
  void read_from(ByteReader& from, std::size_t type, T& value, Form form) {
    in_ = &from;
    allowance_ = bytes_for_one_value;
    read(type, value, form);
  }

  template <class T>
  void read(std::size_t type, T& value, Form form) {
    if (schema_[type].kind != kind_of<T>) return skip(type, form);
    if constexpr (kind_of<T> == Kind::number) {
      const std::uint64_t number = unzigzag(in_->number()) + (form == Form::patch ? number_of(value) : 0);
      set_number(value, number);
      if (number_of(value) != number) fail_as_damaged("a number does not fit");
    } else if constexpr (kind_of<T> == Kind::name) {
      set_number(value, read_name(type, places<T>(type), is_a<T, Id>));
    } else if constexpr (kind_of<T> == Kind::flags) {
      set_number(value, read_flags(type, places<T>(type)));
    } else if constexpr (kind_of<T> == Kind::text) {
      value = in_->text();
    } else if constexpr (kind_of<T> == Kind::list) {
      read_list(schema_[type].parts[0], value, form);
    } else if constexpr (kind_of<T> == Kind::layer) {
      read_layer(schema_[type].parts[0], value, form);
    } else {
      read_record(type, value, form);
    }
  }

  template <class T>
  void read_record(std::size_t type, T& value, Form form) {
    for (std::uint64_t present = members_present(type, form); present != 0; present &= present - 1) {
      const int member = std::countr_zero(present);
      const std::size_t part = schema_[type].parts[member];
      int place = places<T>(type)[member];
      if (place < 0) skip(part, form);
      Members<T>::visit(value, [&](auto&... members) { ((place-- == 0 ? read(part, members, form) : void()), ...); });
    }
  }

  template <class T>
  void read_list(std::size_t part, T& list, Form form) {
    if constexpr (is_a<T, std::vector>) {
      list = read_elements(part, std::move(list), form);
    } else {
      const auto old = elements(list);
      auto fresh = read_elements(part, std::vector(old.begin(), old.end()), form);
      if constexpr (is_a<T, std::optional>) {
        list = fresh.empty() ? T{} : T{std::move(fresh.front())};
      } else {
        fresh.resize(list.size());
        std::ranges::move(fresh, list.begin());
      }
    }
  }

  template <class T>
  std::vector<T> read_elements(std::size_t part, std::vector<T> old, Form form) {
    const std::size_t count = in_->up_to(longest_list);
    spend(count * sizeof(T));
    std::vector<T> fresh;
    fresh.reserve(count);
    // An old element serves once only, so that a short patch cannot multiply a large value.
    std::vector<bool> used(form == Form::patch ? old.size() : 0);
    std::size_t cursor = 0;
    const auto take_old = [&]() -> T& {
      if (cursor >= used.size() || used[cursor] || fresh.size() == count) fail_as_damaged("a patch misses its list");
      used[cursor] = true;
      return fresh.emplace_back(std::move(old[cursor++]));
    };
    while (fresh.size() < count) {
      const auto [step, argument] = next_list_step(form);
      if (step == ListStep::add) read(part, fresh.emplace_back(), Form::whole);
      if (step == ListStep::change) read(part, take_old(), Form::patch);
      if (step == ListStep::jump) cursor = argument;
      for (std::size_t i = 0; step == ListStep::keep && i < argument; ++i) take_old();
    }
    return fresh;
  }

  template <class T>
  void read_layer(std::size_t part, Layer<T>& layer, Form form) {
    const std::optional<Size> size = new_layer_size(form);
    if (size) {
      spend(size->area() * sizeof(T));
      layer.reset(*size);
    }
    std::span<T> rest = layer.cells();
    while (const std::size_t count = in_->up_to(rest.size())) {
      if (!size) rest = rest.subspan(in_->up_to(rest.size() - count));
      T cell{};
      read(part, cell, Form::whole);
      std::fill_n(rest.begin(), count, cell);
      rest = rest.subspan(count);
    }
  }

  template <class T>
  const std::vector<int>& places(std::size_t type) {
    if (bindings_[type].target != typeid(T)) bindings_[type] = {typeid(T), bind(type, bare_type<T>(content_))};
    return bindings_[type].places;
  }

  std::vector<int> bind(std::size_t type, const Type& today) const;
  int place_of(std::string_view name, const Type& today) const;
  std::uint64_t read_name(std::size_t type, const std::vector<int>& bound, bool may_be_none);
  std::uint64_t read_flags(std::size_t type, const std::vector<int>& bound);
  [[noreturn]] void refuse_name(std::size_t type, std::size_t index) const;
  std::uint64_t members_present(std::size_t type, Form form);
  std::pair<ListStep, std::size_t> next_list_step(Form form);
  std::optional<Size> new_layer_size(Form form);
  void spend(std::size_t bytes);
  void skip(std::size_t type, Form form);

  static constexpr std::size_t longest_list = 1 << 20;
  static constexpr std::size_t bytes_for_one_value = 16 << 20;

  Schema schema_;
  const Content& content_;
  std::span<const Rename> renames_;
  std::vector<Binding> bindings_;
  ByteReader* in_ = nullptr;
  std::size_t allowance_ = 0;
};

}  // namespace underweave::codec
