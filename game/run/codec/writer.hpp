#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/run/codec/bytes.hpp"
#include "game/run/codec/kinds.hpp"

// The encoding is set out in docs/file-formats.md.

namespace underweave::codec {

/// It takes a byte in half the time that a string does.
using Output = fmt::basic_memory_buffer<char, 8192>;

template <class T>
void write_whole(Output& out, const T& value);
template <class T>
void write_patch(Output& out, const T& before, const T& now);

/// The first cell from `at` on that differs, or the end. Most of a layer stays as it was, so this goes by blocks.
template <class T>
std::size_t next_difference(std::span<const T> before, std::span<const T> now, std::size_t at) {
  constexpr std::size_t block = 16;
  if constexpr (Scalar<T>)
    while (at + block <= now.size() && std::memcmp(&before[at], &now[at], block * sizeof(T)) == 0) at += block;
  while (at < now.size() && same(before[at], now[at])) ++at;
  return at;
}

/// Runs of equal cells: all of them if `before` is empty, or else those that changed.
template <class T>
void write_runs(Output& out, std::span<const T> before, std::span<const T> now) {
  for (std::size_t end = 0;;) {
    const std::size_t start = before.empty() ? end : next_difference(before, now, end);
    if (start == now.size()) break;
    const std::size_t gap = start - end;
    end = start + 1;
    while (end < now.size() && same(now[end], now[start]) && (before.empty() || !same(before[end], now[end]))) ++end;
    put_number(out, end - start);
    if (!before.empty()) put_number(out, gap);
    write_whole(out, now[start]);
  }
  put_number(out, 0);
}

/// The old element that the first of `rest` is best written against, if any.
template <class T>
std::optional<std::size_t> find_forebear(std::span<const T> before, const std::vector<bool>& used, std::size_t cursor,
                                         std::span<const T> rest) {
  if constexpr (requires { rest[0].id; }) {
    // It has seldom moved far, so the search goes outwards from the cursor.
    const auto fits = [&](std::size_t place) {
      return place < before.size() && before[place].id == rest[0].id && !used[place];
    };
    for (std::size_t away = 0; away <= before.size(); ++away) {
      if (fits(cursor + away)) return cursor + away;
      if (away <= cursor && fits(cursor - away)) return cursor - away;
    }
    return std::nullopt;
  } else {
    if constexpr (requires { rest[0].at; })
      if (cursor < before.size() && before[cursor].at == rest[0].at) return cursor;
    constexpr std::size_t lookahead = Scalar<T> ? 1 : 4;
    for (std::size_t place = cursor; place < std::min(before.size(), cursor + lookahead); ++place)
      if (same(before[place], rest[0])) return place;
    if (Scalar<T> || cursor >= before.size()) return std::nullopt;
    for (std::size_t ahead = 1; ahead < std::min(rest.size(), lookahead); ++ahead)
      if (same(before[cursor], rest[ahead])) return std::nullopt;
    return cursor;
  }
}

template <class T>
void write_list_patch(Output& out, std::span<const T> before, std::span<const T> now) {
  std::size_t cursor = 0;
  std::size_t kept = 0;
  const auto put_step = [&](ListStep step, std::size_t argument) {
    put_number(out, argument << list_step_bits | static_cast<std::size_t>(step));
  };
  const auto end_keeping = [&] {
    if (kept > 0) put_step(ListStep::keep, kept);
    kept = 0;
  };
  std::vector<bool> used(before.size());
  put_number(out, now.size());
  for (std::size_t i = 0; i < now.size(); ++i) {
    const std::optional<std::size_t> forebear = find_forebear(before, used, cursor, now.subspan(i));
    if (forebear != cursor) end_keeping();
    if (!forebear) {
      put_step(ListStep::add, 0);
      write_whole(out, now[i]);
      continue;
    }
    if (*forebear != cursor) put_step(ListStep::jump, *forebear);
    used[*forebear] = true;
    cursor = *forebear + 1;
    if (same(before[*forebear], now[i])) {
      ++kept;
    } else {
      end_keeping();
      put_step(ListStep::change, 0);
      write_patch(out, before[*forebear], now[i]);
    }
  }
  end_keeping();
}

template <class T>
void write_record_patch(Output& out, const T& before, const T& now) {
  std::uint64_t changed = 0;
  int member = 0;
  for_each_pair(before, now, [&](const auto& old, const auto& fresh) {
    changed |= std::uint64_t{same(old, fresh) ? 0U : 1U} << member++;
  });
  put_number(out, changed);
  for_each_pair(before, now, [&](const auto& old, const auto& fresh) {
    if ((changed & 1U) != 0) write_patch(out, old, fresh);
    changed >>= 1;
  });
}

template <class T>
void write_whole(Output& out, const T& value) {
  if constexpr (kind_of<T> == Kind::number) {
    put_number(out, zigzag(number_of(value)));
  } else if constexpr (Scalar<T>) {
    put_number(out, number_of(value));
  } else if constexpr (kind_of<T> == Kind::text) {
    put_text(out, value);
  } else if constexpr (kind_of<T> == Kind::list) {
    put_number(out, elements(value).size());
    for (const auto& element : elements(value)) write_whole(out, element);
  } else if constexpr (kind_of<T> == Kind::layer) {
    put_number(out, value.size().width);
    put_number(out, value.size().height);
    write_runs(out, {}, elements(value));
  } else {
    Members<T>::visit(value, [&](const auto&... members) { (write_whole(out, members), ...); });
  }
}

/// What turns `before` into `now`. It can be skipped without knowing either.
template <class T>
void write_patch(Output& out, const T& before, const T& now) {
  if constexpr (kind_of<T> == Kind::number) {
    put_number(out, zigzag(number_of(now) - number_of(before)));
  } else if constexpr (kind_of<T> == Kind::list) {
    write_list_patch(out, elements(before), elements(now));
  } else if constexpr (kind_of<T> == Kind::layer) {
    const bool resized = before.size() != now.size();
    put_number(out, resized ? 1 : 0);
    resized ? write_whole(out, now) : write_runs(out, elements(before), elements(now));
  } else if constexpr (kind_of<T> == Kind::record) {
    write_record_patch(out, before, now);
  } else {
    write_whole(out, now);
  }
}

template <class T>
void append_whole(std::string& out, const T& value) {
  Output bytes;
  write_whole(bytes, value);
  out.append(bytes.data(), bytes.size());
}

template <class T>
void append_patch(std::string& out, const T& before, const T& now) {
  Output bytes;
  write_patch(bytes, before, now);
  out.append(bytes.data(), bytes.size());
}

}  // namespace underweave::codec
