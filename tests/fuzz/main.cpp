// fuzz --entry=NAME [--samples-to=FOLDER] [libFuzzer's words]

#include <fmt/format.h>

#include <cstdint>
#include <cstdlib>
#include <span>

#include "mapgen/core/files.hpp"
#include "tests/fuzz/entry.hpp"
#include "tests/fuzz/text_changes.hpp"

namespace {

const fuzz::Entry* chosen = nullptr;
std::string all_samples;

std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

/// libFuzzer passes over words that start with two hyphens.
std::string_view value_of(std::span<char*> words, std::string_view flag) {
  for (const std::string_view word : words)
    if (word.starts_with(flag)) return word.substr(flag.size());
  return {};
}

}  // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* argc, char*** argv) {
  const std::span words(*argv, *argc);
  const auto found = fuzz::entries().find(value_of(words, "--entry="));
  if (found == fuzz::entries().end()) {
    fmt::print(stderr, "Name an entry with --entry=NAME; './run fuzz' lists them.\n");
    std::exit(2);
  }
  chosen = &found->second;
  const std::string_view folder = value_of(words, "--samples-to=");
  for (int number = 0; const std::string& sample : chosen->samples()) {
    if (!folder.empty()) mapgen::write_file(fmt::format("{}/sample-{}", folder, ++number), sample);
    all_samples += sample + '\n';
  }
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
  mapgen::Rng rng(seed);
  if (!chosen->text || rng.chance(35)) return LLVMFuzzerMutate(data, size, room);
  return fuzz::changed_text(std::string(as_text(data, size)), all_samples, rng)
      .copy(reinterpret_cast<char*>(data), room);
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen->accepts(as_text(data, size));
  return 0;
}
}
