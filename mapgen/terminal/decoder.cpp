#include "mapgen/terminal/decoder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <utility>

#include "mapgen/core/text.hpp"
#include "mapgen/screen/glyphs.hpp"

namespace mapgen {
namespace {

constexpr char escape_byte = '\x1b';
constexpr std::string_view paste_start = "\x1b[200~";
constexpr std::string_view paste_end = "\x1b[201~";
constexpr std::size_t longest_paste = 4096;

/// The first `length` bytes mean `input`, or nothing. A length of zero asks for more bytes.
struct Decoded {
  std::size_t length = 0;
  std::optional<Input> input;
};

Decoded decode_character(std::string_view bytes) {
  const auto first = static_cast<unsigned char>(bytes[0]);
  if (first == '\r' || first == '\n') return {1, Key{key::enter}};
  if (first == '\t') return {1, Key{key::tab}};
  if (first == '\b' || first == 0x7f) return {1, Key{key::backspace}};
  if (first >= 1 && first <= 26) return {1, Key{.code = static_cast<char32_t>('a' + first - 1), .ctrl = true}};
  if (first < ' ') return {1};
  const auto continues = [](char byte) { return (byte & 0xc0) == 0x80; };
  if (std::countl_one(first) > std::ssize(bytes) && std::ranges::all_of(bytes.substr(1), continues)) return {};
  std::string_view rest = bytes;
  const char32_t glyph = take_glyph(rest);
  if (glyph == '?' && first != '?') return {bytes.size() - rest.size()};
  return {bytes.size() - rest.size(), Key{glyph}};
}

std::optional<Input> mouse_report(int buttons, Point at) {
  constexpr int motion = 32;
  constexpr int wheel = 64;
  const int button = buttons & 3;
  const bool turned = (buttons & wheel) != 0;
  if (buttons < 0 || buttons >= 2 * wheel || (buttons & motion) != 0 || button > (turned ? 1 : 2)) return std::nullopt;
  return Mouse{static_cast<Mouse::Button>(button + (turned ? 3 : 0)), at - Point{1, 1}};
}

char32_t key_ending_in(char letter) {
  switch (letter) {
    case 'A': return key::up;
    case 'B': return key::down;
    case 'C': return key::right;
    case 'D': return key::left;
    case 'E':
    case 'G': return key::centre;
    case 'F': return key::end;
    case 'H': return key::home;
    default: return letter >= 'P' && letter <= 'S' ? static_cast<char32_t>(key::f1 + (letter - 'P')) : 0;
  }
}

char32_t key_numbered(int number) {
  static constexpr std::array<char32_t, 9> editing{
      0, key::home, key::insert, key::erase, key::end, key::page_up, key::page_down, key::home, key::end};
  static constexpr std::array function_keys{11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24};
  if (number >= 0 && number < std::ssize(editing)) return editing[number];
  const auto* found = std::ranges::find(function_keys, number);
  return found == function_keys.end() ? 0 : static_cast<char32_t>(key::f1 + (found - function_keys.begin()));
}

/// `modifiers` is xterm's: one more than the bits for Shift, Alt and Ctrl.
std::optional<Input> modified_key(char32_t code, int modifiers) {
  if (code == 0 || modifiers < 1 || modifiers > 8) return std::nullopt;
  const int bits = modifiers - 1;
  return Key{code, (bits & 1) != 0 && code >= key::up, (bits & 4) != 0, (bits & 2) != 0};
}

/// What "ESC [ parameters last" means.
std::optional<Input> control_sequence(std::string_view parameters, char last) {
  const bool mouse = parameters.starts_with('<');
  const std::vector<std::string_view> fields = split_text(parameters.substr(mouse ? 1 : 0), ';');
  const auto number = [&](std::size_t i) {
    return i >= fields.size() || fields[i].empty() ? 1 : parse_number<short>(fields[i]).value_or(-1);
  };
  if (mouse) return last == 'M' && fields.size() == 3 ? mouse_report(number(0), {number(1), number(2)}) : std::nullopt;
  if (fields.size() > 2) return std::nullopt;
  if (last == '~') return modified_key(parameters.empty() ? 0 : key_numbered(number(0)), number(1));
  if (number(0) != 1) return std::nullopt;
  if (last == 'Z') return Key{.code = key::tab, .shift = true};
  return modified_key(key_ending_in(last), number(1));
}

/// What "ESC O parameters last" means: arrows and the keypad in application mode.
std::optional<Input> application_key(std::string_view parameters, char last) {
  const int modifiers = parameters.empty() ? 1 : parse_number<int>(split_text(parameters, ';').back()).value_or(0);
  if (last == 'M') return Key{key::enter};
  if (last >= 'j' && last <= 'y') return modified_key(static_cast<char32_t>(last - 'j' + '*'), modifiers);
  return modified_key(key_ending_in(last), modifiers);
}

Decoded decode_sequence(std::string_view bytes) {
  const bool control = bytes[1] == '[';
  if (control && bytes.substr(2).starts_with('M')) {
    if (bytes.size() < 6) return {};
    const auto value = [&](int i) { return static_cast<unsigned char>(bytes[i]) - ' '; };
    return {6, mouse_report(value(3), {value(4), value(5)})};
  }
  if (control && bytes.substr(2).starts_with('[')) {  // the Linux console's F1 to F5
    if (bytes.size() < 4) return {};
    if (bytes[3] < 'A' || bytes[3] > 'E') return {4};
    return {4, Key{static_cast<char32_t>(key::f1 + (bytes[3] - 'A'))}};
  }
  std::size_t last = 2;
  while (last < bytes.size() && bytes[last] >= ' ' && bytes[last] < '@') ++last;
  if (last == bytes.size()) return {};
  if (bytes[last] < '@' || bytes[last] > '~') return {last};
  const std::string_view parameters = bytes.substr(2, last - 2);
  return {last + 1, control ? control_sequence(parameters, bytes[last]) : application_key(parameters, bytes[last])};
}

/// A terminal's answer, such as its title or a colour: anything up to a bell or the next escape.
Decoded skip_control_string(std::string_view bytes) {
  const std::size_t end = bytes.find_first_of("\a\x1b", 2);
  if (end == std::string_view::npos) return {};
  if (bytes[end] == '\a') return {end + 1};
  if (end + 1 == bytes.size()) return {};
  return {bytes[end + 1] == '\\' ? end + 2 : end};
}

Decoded decode_input(std::string_view bytes) {
  if (bytes[0] != escape_byte) return decode_character(bytes);
  if (bytes.size() == 1) return {};
  const char second = bytes[1];
  if (second == '[' || second == 'O') return decode_sequence(bytes);
  if (std::string_view("]PX^_").contains(second)) return skip_control_string(bytes);
  if (std::string_view("()*+#%N").contains(second)) return {bytes.size() < 3 ? 0U : 3U};
  if (second < ' ' || second > '~') return {1, Key{key::escape}};
  return {2, Key{.code = static_cast<char32_t>(second), .alt = true}};
}

/// Words, or a long address. A held key, a few hurried ones and a script of steps are less varied.
bool reads_as_text(std::string_view bytes) {
  constexpr std::size_t variety_of_words = 6;
  constexpr std::size_t variety_of_any_text = 12;
  std::bitset<256> seen;
  for (const char byte : bytes) {
    const auto code = static_cast<unsigned char>(byte);
    if (code < ' ' && byte != '\r' && byte != '\n' && byte != '\t') return false;
    seen.set(code);
  }
  return seen.count() >= (seen[' '] ? variety_of_words : variety_of_any_text);
}

}  // namespace

void InputDecoder::feed(std::string_view bytes) {
  if (guesses_ && !paste_ && pending_.empty() && reads_as_text(bytes)) {
    paste_.emplace();
    guessed_ = true;
  }
  if (guessed_ && paste_)
    paste_->text += bytes.substr(0, longest_paste - paste_->text.size());
  else
    pending_ += bytes;
}

std::optional<Input> InputDecoder::next() {
  while (!pending_.empty()) {
    if (!paste_ && pending_.starts_with(paste_start)) {
      pending_.erase(0, paste_start.size());
      paste_.emplace();
      guesses_ = false;
    }
    if (paste_) return continue_paste();
    Decoded decoded = decode_input(pending_);
    if (decoded.length == 0) break;
    pending_.erase(0, decoded.length);
    if (decoded.input) return std::move(decoded.input);
  }
  return std::nullopt;
}

std::optional<Input> InputDecoder::continue_paste() {
  if (!paste_) return std::nullopt;
  const std::size_t end = pending_.find(paste_end);
  // The last few bytes may be the start of the end marker.
  const std::size_t taken =
      end != std::string::npos ? end : pending_.size() - std::min(pending_.size(), paste_end.size());
  paste_->text.append(pending_, 0, std::min(taken, longest_paste - paste_->text.size()));
  pending_.erase(0, taken);
  if (end == std::string::npos) return std::nullopt;
  pending_.erase(0, paste_end.size());
  Input pasted = std::move(*paste_);
  paste_.reset();
  return pasted;
}

std::optional<std::chrono::milliseconds> InputDecoder::patience() const {
  using std::chrono::milliseconds;
  if (paste_) return milliseconds(guessed_ ? 20 : 2000);
  if (pending_.empty()) return std::nullopt;
  return milliseconds(pending_ == "\x1b" ? 25 : 300);
}

std::optional<Input> InputDecoder::give_up() {
  if (std::exchange(guessed_, false)) return std::exchange(paste_, std::nullopt);
  const bool lone_escape = !paste_ && pending_ == "\x1b";
  pending_.clear();
  paste_.reset();
  if (!lone_escape) return std::nullopt;
  return Key{key::escape};
}

}  // namespace mapgen
