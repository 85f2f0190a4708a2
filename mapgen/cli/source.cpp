#include "mapgen/cli/source.hpp"

#include <fmt/format.h>

#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"

namespace mapgen::cli {

std::string shell_word(const std::string& text) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=:,./";
  if (!text.empty() && text.find_first_not_of(plain) == std::string::npos) return text;
  const std::string safe = printable(text);
  return fmt::format("'{}'", fmt::join(split_text(safe, '\''), R"('\'')"));
}

std::string changed_options(const Options& options, const Options& defaults) {
  std::string words;
  for (std::size_t i = 0; i < options.size(); ++i) {
    const std::string value = options[i].get();
    if (value == defaults[i].get()) continue;
    if (options[i].takes.empty())
      words += (value == "true" ? " --" : " --no-") + options[i].name;
    else
      words += fmt::format(" --{} {}", options[i].name, shell_word(value));
  }
  return words;
}

void refuse_seed_with_seeds(const std::optional<Seed>& seed, const std::optional<SeedRange>& seeds) {
  if (seed && seeds) throw BadInput("--seed and --seeds cannot both be given; leave one out");
}

Seed given_or_drawn(const std::optional<Seed>& seed) {
  if (seed) return *seed;
  Seed drawn = Seed::random();
  fmt::print(stderr, "seed {}\n", drawn.text);
  return drawn;
}

}  // namespace mapgen::cli
