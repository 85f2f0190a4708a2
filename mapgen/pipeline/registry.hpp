#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mapgen/core/draft.hpp"
#include "mapgen/core/options.hpp"
#include "mapgen/spatial/finish.hpp"

namespace mapgen {

/// A generator or a step together with settings of its own, which `options` read and write. Copies share them.
struct Operation {
  Options options;
  /// Works on a draft, around its fixed cells.
  std::function<void(Draft&)> apply;
  /// Generators only: a whole map.
  std::function<Map(const Seed&, const Watcher&)> make;
  /// Generators only: the first promise that one of its maps breaks.
  std::function<std::optional<std::string>(const Map&)> fault;
};

/// The generators and steps that can be named on the command line and in recipe files.
class Registry {
 public:
  struct Entry {
    std::string name;
    /// One line, with no full stop.
    std::string summary;
    bool generator = false;
    /// With default settings.
    std::function<Operation()> create;
  };

  /// Everything that the library comes with. Copy it to add your own.
  static const Registry& standard();

  /// `Settings` is listed by a function `Options describe(Settings&)`. `fault` takes a map, or a map and the settings.
  template <class Settings, class Fault = decltype(&dungeon_fault)>
  void add_generator(std::string name, std::string summary, Map (*make)(const Seed&, const Settings&, Watcher),
                     void (*kernel)(Draft&, const Settings&), Fault fault = dungeon_fault) {
    add({std::move(name), std::move(summary), true, [=] {
           const auto settings = std::make_shared<Settings>();
           return Operation{describe(*settings), [=](Draft& draft) { kernel(draft, *settings); },
                            [=](const Seed& seed, const Watcher& watcher) { return make(seed, *settings, watcher); },
                            [=](const Map& map) {
                              if constexpr (std::is_invocable_v<Fault, const Map&>)
                                return fault(map);
                              else
                                return fault(map, *settings);
                            }};
         }});
  }

  template <class Settings>
  void add_step(std::string name, std::string summary, void (*step)(Draft&, const Settings&)) {
    add({std::move(name), std::move(summary), false, [=] {
           const auto settings = std::make_shared<Settings>();
           return Operation{describe(*settings), [=](Draft& draft) { step(draft, *settings); }};
         }});
  }

  /// A step with no settings.
  void add_step(std::string name, std::string summary, const std::function<void(Draft&)>& step);

  /// Replaces an entry of the same name.
  void add(Entry entry);

  /// In any letter case. Throws BadInput, with the nearest name.
  const Entry& find(std::string_view name) const;
  const std::vector<Entry>& entries() const { return entries_; }

 private:
  std::vector<Entry> entries_;
};

}  // namespace mapgen
