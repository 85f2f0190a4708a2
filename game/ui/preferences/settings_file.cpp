#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "game/ui/preferences/settings.hpp"
#include "mapgen/core/files.hpp"

namespace underweave {
namespace {

std::string toml_string(std::string_view text) {
  return text.find_first_of("\"\\") == std::string_view::npos ? fmt::format("\"{}\"", text) : fmt::format("'{}'", text);
}

std::string toml_keys(const Settings& settings, Action action) {
  const auto binding = std::ranges::find(settings.bindings, action, &Binding::action);
  if (binding == settings.bindings.end()) return "";
  std::vector<std::string> names;
  for (const Key key : binding->keys) names.push_back(toml_string(mapgen::key_name(key)));
  return fmt::format("[{}]", fmt::join(names, ", "));
}

/// Where the value of the entry at `start` ends, before any comment. An array may go on for several lines.
std::size_t end_of_value(std::string_view text, std::size_t start) {
  std::size_t end = start;
  int depth = 0;
  char quote = 0;
  for (std::size_t i = start; i < text.size(); ++i) {
    if (quote == 0 && text[i] == '#') i = text.find('\n', i);
    const char c = text[i];
    if (quote == 0 && depth == 0 && c == '\n') break;
    if (quote == '"' && c == '\\')
      ++i;
    else if (quote != 0)
      quote = c == quote ? '\0' : quote;
    else if (c == '"' || c == '\'')
      quote = c;
    else
      depth += (c == '[' ? 1 : 0) - (c == ']' ? 1 : 0);
    if (c > ' ') end = i + 1;
  }
  return end;
}

/// A settings file's lines, with the edits that keep all else in them as it is.
class SettingsText {
 public:
  SettingsText(std::string_view path, std::string_view text)
      : path_(path),
        text_(text),
        document_(mapgen::parse_document({path, text})),
        line_end_(text.contains("\r\n") ? "\r\n" : "\n") {
    if (!text_.empty() && !text_.ends_with('\n')) text_ += line_end_;
  }

  /// An empty value removes the entry.
  void put(std::string_view table, std::string_view name, const std::string& value) {
    const mapgen::Node* parent = table.empty() ? &document_ : document_.find(table);
    const mapgen::Node* entry = parent != nullptr ? parent->find(name) : nullptr;
    const std::string line = fmt::format("{} = {}{}", name, value, line_end_);
    if (entry != nullptr) {
      const std::size_t start = start_of(entry->line);
      const std::size_t equals = text_.find('=', start) + 1;
      const std::size_t end = end_of_value(text_, start);
      if (value.empty())
        text_.erase(start, text_.find('\n', end) + 1 - start);
      else
        text_.replace(equals, end - equals, " " + value);
    } else if (value.empty()) {
      return;
    } else if (parent == nullptr) {
      text_ += fmt::format("{0}[{1}]{0}{2}", line_end_, table, line);
    } else {
      text_.insert(start_of(table.empty() ? line_after_plain_entries() : parent->line + 1), line);
    }
    document_ = mapgen::parse_document({path_, text_});
  }

  /// Removes a table that is written inline or with dotted keys, which cannot be edited line by line.
  bool remove_if_headless(std::string_view table) {
    const auto headless = [&] {
      const mapgen::Node* node = document_.find(table);
      return node != nullptr && text_[text_.find_first_not_of(" \t", start_of(node->line))] != '[';
    };
    const bool found = headless();
    while (headless()) put("", table, "");
    return found;
  }

  const std::string& text() const { return text_; }

 private:
  std::size_t start_of(int line) const {
    std::size_t start = text_.size() - mapgen::without_byte_order_mark(text_).size();
    while (--line > 0 && start < text_.size()) start = text_.find('\n', start) + 1;
    return start;
  }

  int line_after_plain_entries() const {
    int line = document_.children.empty() ? INT_MAX : 1;
    for (const mapgen::Node& entry : document_.children)
      if (entry.key != bindings_table) line = entry.line + 1;
    return line;
  }

  std::string_view path_;
  std::string text_;
  mapgen::Node document_;
  std::string_view line_end_;
};

std::string settings_text(const std::string& path) {
  std::error_code error;
  return std::filesystem::exists(path, error) ? mapgen::read_file(path, mapgen::max_document_bytes) : "";
}

}  // namespace

Settings load_settings(const std::string& path) { return parse_settings({path, settings_text(path)}); }

std::string edited_settings(const mapgen::TextFile& old, const Settings& before, const Settings& after) {
  const Settings on_file = parse_settings(old);
  SettingsText file(old.path, old.text);
  for (const Setting& setting : all_settings()) {
    const std::string& value = setting.choices[setting.get(after)];
    if (setting.get(before) != setting.get(after))
      file.put("", setting.name, setting.is_switch() ? value : toml_string(value));
  }
  const bool rewritten = before.bindings != after.bindings && file.remove_if_headless(bindings_table);
  for (int i = 0; i < action_count; ++i) {
    const auto action = static_cast<Action>(i);
    const bool changed = toml_keys(before, action) != toml_keys(after, action);
    if (changed || rewritten) file.put(bindings_table, name_of(action), toml_keys(changed ? after : on_file, action));
  }
  parse_settings({old.path, file.text()});
  return file.text();
}

void save_settings(const std::string& path, const Settings& before, const Settings& after) {
  const std::string text = edited_settings({path, settings_text(path)}, before, after);
  // A link into a folder of dotfiles stays a link.
  std::error_code error;
  const std::filesystem::path target = std::filesystem::weakly_canonical(path, error);
  std::filesystem::create_directories(target.parent_path(), error);
  mapgen::write_file(target.empty() ? path : target.string(), text);
}

}  // namespace underweave
