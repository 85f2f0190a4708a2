#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "mapgen/core/layer.hpp"
#include "mapgen/core/text.hpp"

/// Enough of a VT100 and an xterm to tell what a program's bytes would show.
class Emulator {
 public:
  /// Colours are palette numbers, `direct` plus 0xRRGGBB, or -1 for the terminal's own.
  static constexpr int direct = 1 << 24;
  struct Spot {
    std::string glyph = " ";
    int ink = -1;
    int paper = -1;
    /// A bit for each of the renditions 1 to 7.
    int renditions = 0;
  };

  explicit Emulator(mapgen::Size size) : spots(size) {}

  void feed(std::string_view bytes) {
    pending_ += bytes;
    std::string_view rest = pending_;
    while (const std::size_t used = rest.empty() ? 0 : take(rest)) rest.remove_prefix(used);
    pending_ = std::string(rest);
  }

  std::string text() const {
    std::string all;
    for (int y = 0; y < spots.size().height; ++y) {
      for (const Spot& spot : spots.row(y)) all += spot.glyph;
      all.erase(all.find_last_not_of(' ') + 1);
      all += '\n';
    }
    return all;
  }

  const Spot& under_cursor() const { return spots[inside(cursor)]; }

  mapgen::Layer<Spot> spots;
  mapgen::Point cursor;
  Spot pen;
  /// The private modes that are set: 25 is a visible cursor, 1049 the alternate screen.
  std::set<int> modes{7, 25};
  int scrolls = 0;

 private:
  mapgen::Point inside(mapgen::Point p) const {
    return {std::clamp(p.x, 0, spots.size().width - 1), std::clamp(p.y, 0, spots.size().height - 1)};
  }

  std::size_t take(std::string_view bytes) {
    const auto first = static_cast<unsigned char>(bytes[0]);
    if (first == 0x1b) return take_escape(bytes);
    if (first == '\r') cursor.x = 0;
    if (first == '\b') cursor = inside(inside(cursor) - mapgen::Point{1, 0});
    if (first == '\n') line_feed();
    if (first < ' ') return 1;
    const std::size_t length = first < 0xc0 ? 1 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
    if (bytes.size() < length) return 0;
    if (cursor.x >= spots.size().width) {
      cursor.x = 0;
      line_feed();
    }
    put(bytes.substr(0, length));
    // Chinese and Japanese characters fill two columns; the second holds no glyph.
    if (first >= 0xe3 && first <= 0xe9) put("");
    return length;
  }

  /// Writing over half of a double-width glyph blanks the other half.
  void put(std::string_view glyph) {
    const mapgen::Point at = inside(cursor);
    Spot& next = spots[inside(at + mapgen::Point{1, 0})];
    if (spots[at].glyph.empty() && !glyph.empty()) spots[inside(at - mapgen::Point{1, 0})].glyph = " ";
    if (next.glyph.empty()) next.glyph = " ";
    pen.glyph = glyph;
    spots[at] = pen;
    ++cursor.x;
  }

  void line_feed() {
    if (++cursor.y < spots.size().height) return;
    cursor.y = spots.size().height - 1;
    ++scrolls;
    std::fill(std::shift_left(spots.begin(), spots.end(), spots.size().width), spots.end(), Spot{});
  }

  std::size_t take_escape(std::string_view bytes) {
    if (bytes.size() < 2) return 0;
    if (bytes[1] == '(' || bytes[1] == ')') return bytes.size() < 3 ? 0 : 3;
    if (bytes[1] == 'M') cursor = inside(cursor - mapgen::Point{0, 1});
    if (bytes[1] != '[') return 2;
    std::size_t last = 2;
    while (last < bytes.size() && bytes[last] < '@') ++last;
    if (last == bytes.size()) return 0;
    const bool is_private = bytes[2] == '?';
    const std::size_t start = is_private ? 3 : 2;
    std::vector<int> numbers;
    for (const std::string_view field : mapgen::split_text(bytes.substr(start, last - start), ';'))
      numbers.push_back(mapgen::parse_number<int>(field).value_or(0));
    if (!is_private) control(bytes[last], numbers);
    for (const int mode : numbers) {
      if (is_private && bytes[last] == 'h') modes.insert(mode);
      if (is_private && bytes[last] == 'l') modes.erase(mode);
      if (is_private && mode == 1049) spots.fill({});
    }
    return last + 1;
  }

  void control(char letter, const std::vector<int>& numbers) {
    const int count = std::max(1, numbers[0]);
    const mapgen::Point at = inside(cursor);
    const int width = spots.size().width;
    const int here = at.y * width + at.x;
    const auto erase = [&](int from, int to) {
      std::fill(spots.begin() + from, spots.begin() + to, Spot{.paper = pen.paper});
    };
    const auto close_up = [&](int end, int by) {
      erase(static_cast<int>(std::shift_left(spots.begin() + here, spots.begin() + end, by) - spots.begin()), end);
    };
    const auto open_up = [&](int end, int by) {
      erase(here, static_cast<int>(std::shift_right(spots.begin() + here, spots.begin() + end, by) - spots.begin()));
    };
    switch (letter) {
      case 'M': close_up(spots.size().area(), count * width); break;
      case 'L': open_up(spots.size().area(), count * width); break;
      case 'P': close_up(here - at.x + width, count); break;
      case '@': open_up(here - at.x + width, count); break;
      case 'H': cursor = inside({numbers.size() > 1 ? numbers[1] - 1 : 0, count - 1}); break;
      case 'A': cursor = inside({at.x, at.y - count}); break;
      case 'B': cursor = inside({at.x, at.y + count}); break;
      case 'C': cursor = inside({at.x + count, at.y}); break;
      case 'D': cursor = inside({at.x - count, at.y}); break;
      case 'J': erase(numbers[0] == 2 ? 0 : here, spots.size().area()); break;
      case 'K': erase(here, here - at.x + width); break;
      case 'X': erase(here, here + std::min(count, width - at.x)); break;
      case 'm': rendition(numbers); break;
      default: break;
    }
  }

  void rendition(const std::vector<int>& numbers) {
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      const int n = numbers[i];
      int& colour = n / 10 == 3 || n / 10 == 9 ? pen.ink : pen.paper;
      if (n == 0) {
        pen = {};
      } else if (n < 8) {
        pen.renditions |= 1 << n;
      } else if (n == 22 || n == 24 || n == 27) {
        pen.renditions &= ~(1 << (n - 20) | (n == 22 ? 1 << 1 : 0));
      } else if ((n == 38 || n == 48) && numbers.at(i + 1) == 5) {
        colour = numbers.at(i += 2);
      } else if (n == 38 || n == 48) {
        colour = direct | numbers.at(i + 2) << 16 | numbers.at(i + 3) << 8 | numbers.at(i + 4);
        i += 4;
      } else if (n >= 30) {
        colour = n % 10 == 9 ? -1 : n % 10 + (n >= 90 ? 8 : 0);
      }
    }
  }

  std::string pending_;
};
