#include "game/run/codec/columns.hpp"

#include <optional>
#include <vector>

#include "game/run/codec/bytes.hpp"
#include "game/run/codec/walk.hpp"

namespace underweave::codec {
namespace {

constexpr std::size_t most_column_places = 1 << 14;

std::uint64_t copy_number(ByteReader& from, std::string& to) {
  const std::uint64_t number = from.number();
  put_number(to, number);
  return number;
}

/// Numbers the places of a Walk as they are met. The top is 0.
class ColumnPlaces {
 public:
  std::size_t part(std::size_t place, std::size_t which) {
    if (parts_[place].size() <= which) parts_[place].resize(which + 1);
    if (parts_[place][which] == 0) {
      if (parts_.size() == most_column_places) fail_as_damaged("a value has impossibly many parts");
      parts_[place][which] = parts_.size();
      parts_.emplace_back();
    }
    return parts_[place][which];
  }

 private:
  std::vector<std::vector<std::size_t>> parts_{1};
};

struct ColumnSplitter : ColumnPlaces {
  ByteReader rows;
  std::vector<std::string> columns;
  std::vector<std::size_t> by_first_use;

  std::string& column(std::size_t place) {
    if (columns.size() <= place) columns.resize(place + 1);
    if (columns[place].empty()) by_first_use.push_back(place);
    return columns[place];
  }
  std::uint64_t number(std::size_t place) { return copy_number(rows, column(place)); }
  void text(std::size_t place) { put_text(column(place), rows.text()); }
};

struct ColumnJoiner : ColumnPlaces {
  ByteReader unopened;
  std::vector<std::optional<ByteReader>> columns;
  std::string rows;

  ByteReader& column(std::size_t place) {
    if (columns.size() <= place) columns.resize(place + 1);
    std::optional<ByteReader>& found = columns[place];
    return found ? *found : found.emplace(ByteReader{unopened.text()});
  }
  std::uint64_t number(std::size_t place) { return copy_number(column(place), rows); }
  void text(std::size_t place) { put_text(rows, column(place).text()); }
};

}  // namespace

std::string to_columns(const Schema& schema, std::size_t type, std::string_view patches) {
  ColumnSplitter splitter;
  splitter.rows = {patches};
  while (!splitter.rows.rest.empty()) Walk<ColumnSplitter>{schema, splitter}.value(type, Form::patch, 0);
  std::string out;
  for (const std::size_t place : splitter.by_first_use) put_text(out, splitter.columns[place]);
  return out;
}

std::string from_columns(const Schema& schema, std::size_t type, std::string_view columns, int count) {
  ColumnJoiner joiner;
  joiner.unopened = {columns};
  for (int i = 0; i < count; ++i) Walk<ColumnJoiner>{schema, joiner}.value(type, Form::patch, 0);
  return std::move(joiner.rows);
}

}  // namespace underweave::codec
