#include "mapgen/cli/generate.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "mapgen/cli/destination.hpp"
#include "mapgen/core/error.hpp"
#include "mapgen/core/hash.hpp"
#include "mapgen/core/jobs.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/export/json.hpp"
#include "mapgen/export/stats.hpp"
#include "mapgen/export/text.hpp"
#include "mapgen/export/tiled.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace mapgen::cli {
namespace {

constexpr std::string_view seed_placeholder = "{seed}";

std::vector<std::string> format_names() { return {"text", "json", "hash", "csv", "png", "svg", "tmx", "tmj", "obj"}; }

Format chosen_format(const GenerateRequest& request) {
  if (request.format) return *request.format;
  std::string extension = lowercase(std::filesystem::path(request.output).extension().string());
  if (extension.empty() || extension == ".txt") return Format::text;
  if (extension == ".jsonl" || extension == ".ndjson") return Format::json;
  extension.erase(0, 1);
  const std::vector<std::string> names = format_names();
  const auto found = std::ranges::find(names, extension);
  if (found == names.end())
    throw BadInput(fmt::format("no format has the extension '.{}'; add --format, or {}", printable(extension),
                               suggestion(extension, names)));
  return static_cast<Format>(found - names.begin());
}

/// The path with the seed for its placeholder. A phrase cannot lead out of the folder or start an option.
std::string path_for_seed(std::string path, const Seed& seed) {
  std::string name = printable(seed.text);
  std::ranges::replace_if(name, [](char c) { return std::string_view("/\\.:?*<>|\" -").contains(c); }, '_');
  for (std::size_t at = 0; (at = path.find(seed_placeholder, at)) != std::string::npos; at += name.size())
    path.replace(at, seed_placeholder.size(), name);
  return path;
}

void note_unused(PictureOptions asked) {
  PictureOptions usual;
  if (const std::string words = changed_options(describe(asked), describe(usual)); !words.empty())
    fmt::print(stderr, "only a picture shows{}; add -o FILE.png\n", words);
}

/// Having memory handed out afresh for each large map adds a sixth to its time. Keeping it raises the peak a little.
void keep_memory_between_maps() {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 128 << 20);
#endif
}

/// Roughly.
std::size_t bytes_held_by(const Map& map) {
  std::size_t bytes = map.tiles.cells().size() + map.heights.cells().size() + map.cliffs.cells().size() +
                      map.rooms.size() * sizeof(Room) + map.markers.size() * sizeof(Marker);
  if (map.maze) bytes += map.maze->passages.cells().size();
  if (map.tiling) bytes += map.tiling->cells.cells().size_bytes() + map.tiling->states.size() * sizeof(Tiling::State);
  for (const Map& stratum : map.strata) bytes += bytes_held_by(stratum);
  return bytes;
}

/// What one seed gives.
struct Product {
  std::string bytes;
  /// The line of --stats, where it cannot be part of the bytes.
  std::string note;
};

class Generation {
 public:
  Generation(const Source& source, const GenerateRequest& request)
      : source_(source),
        request_(request),
        format_(chosen_format(request)),
        path_(request.output == "-" || request.output == "/dev/stdout" ? "" : request.output),
        file_each_(path_.contains(seed_placeholder)),
        colours_(printing_colours(request.colour, path_.empty() && ::isatty(STDOUT_FILENO) != 0)) {}

  void run() const {
    const bool several = request_.seeds && request_.seeds->first != request_.seeds->last;
    refuse_seed_with_seeds(request_.seed, request_.seeds);
    if (format_ == Format::png && path_.empty() && ::isatty(STDOUT_FILENO) != 0)
      throw BadInput("a PNG picture cannot be shown in a terminal; add -o FILE.png");
    if (several && !file_each_ && (is_tiled() || format_ == Format::obj))
      throw BadInput("this format holds one map a file; put {seed} in the name, as in -o 'map-{seed}.tmx'");
    if (several && !file_each_ && is_picture()) return write_sheet(*request_.seeds);
    if (is_tiled() && path_.empty()) fmt::print(stderr, "write with -o to get the tile image too\n");
    if (!is_picture()) note_unused(request_.picture);

    if (several)
      write_many(*request_.seeds);
    else
      write_one(request_.seeds ? Seed(request_.seeds->first) : given_or_drawn(request_.seed));
  }

 private:
  bool is_picture() const { return format_ == Format::png || format_ == Format::svg; }
  PictureFormat picture_format() const { return format_ == Format::png ? PictureFormat::png : PictureFormat::svg; }
  bool is_tiled() const { return format_ == Format::tmx || format_ == Format::tmj; }

  /// The formats that are as large as their map, or larger, go straight to the file, and are never held whole.
  void write_one(const Seed& seed) const {
    Destination destination(path_for_seed(path_, seed));
    const Product product = produce(make(seed), [&](std::string_view piece) { destination.write(piece); });
    destination.write(product.bytes);
    show_note(product.note);
    destination.finish();
  }

  void write_many(SeedRange seeds) const {
    keep_memory_between_maps();
    std::optional<Destination> stream;
    if (!file_each_) stream.emplace(path_);
    const auto work = [&](const Seed& seed) {
      Product product;
      if (is_picture()) {
        const Map map = make(seed);
        write_whole_file_in_pieces(path_for_seed(path_, seed),
                                   [&](const TextSink& sink) { product = produce(map, sink); });
        return product;
      }
      product = produce(make(seed));
      if (file_each_) write_whole_file(path_for_seed(path_, seed), std::exchange(product.bytes, {}));
      return product;
    };
    for_each_seed(seeds, request_.jobs, work, [&](std::uint64_t, const Product& product) {
      if (stream) stream->write(product.bytes);
      show_note(product.note);
    });
    if (stream) stream->finish();
  }

  /// What the first seed of a range passed is no fault of the options alone, so the refusal names its seed.
  Map make_all_levels(const Seed& seed) const try {
    return source_.operation.make(seed, {});
  } catch (const BadInput& refusal) {
    if (!request_.seeds || seed.value == request_.seeds->first) throw;
    throw BadInput(fmt::format("with seed {}: {}", seed.text, refusal.what()));
  }

  Map make(const Seed& seed) const {
    Map map = make_all_levels(seed);
    if (request_.level == 0) return map;
    std::vector<Map> strata = std::exchange(map.strata, {});
    if (request_.level > std::ssize(strata) + 1)
      throw BadInput(fmt::format("there is no level {}; this map has {}", request_.level, strata.size() + 1));
    return request_.level == 1 ? std::move(map) : std::move(strata[request_.level - 2]);
  }

  std::string stats_note(const Map& map) const {
    return request_.stats ? fmt::format("seed {}: {}\n", printable(map.seed.text), stats_text(map_stats(map))) : "";
  }

  void show_note(const std::string& note) const {
    if (note.empty()) return;
    if (path_.empty()) return fmt::print(stderr, "{}", note);
    write_output(note);
  }

  std::string json_extra(const Map& map) const {
    return request_.stats ? "{\"stats\":" + stats_json(map_stats(map)) + "}" : "";
  }

  Product produce(const Map& map, const TextSink& sink = {}) const {
    Product product{encode(map, file_each_ ? path_for_seed(path_, map.seed) : path_, sink)};
    if (format_ != Format::json)
      (format_ == Format::text && path_.empty() ? product.bytes : product.note) += stats_note(map);
    if (!file_each_ && request_.seeds && (format_ == Format::text || format_ == Format::csv)) product.bytes += '\n';
    return product;
  }

  bool write_in_pieces(const Map& map, const std::string& path, const TextSink& sink) const {
    switch (format_) {
      case Format::text:
        if (colours_) write_coloured_text(map, *colours_, printing_width(), sink);
        for (int y = 0; y < map.size().height && !colours_; ++y) {
          sink({map.tiles.row(y).data(), map.tiles.row(y).size()});
          sink("\n");
        }
        return true;
      case Format::json: write_json(map, json_extra(map), sink); return true;
      case Format::csv: write_csv(map, sink); return true;
      case Format::tmx: write_tmx(map, write_tile_image(map, path), sink); return true;
      case Format::tmj: write_tmj(map, write_tile_image(map, path), sink); return true;
      case Format::obj: write_obj(map, sink); return true;
      case Format::hash: return false;
      default: write_picture({&map, 1}, picture_format(), request_.picture, sink); return true;
    }
  }

  /// A picture needs a sink.
  std::string encode(const Map& map, const std::string& path, const TextSink& sink) const {
    if (sink && write_in_pieces(map, path, sink)) return format_ == Format::json ? "\n" : "";
    switch (format_) {
      case Format::text: return colours_ ? coloured_text(map, *colours_, printing_width()) : map.text();
      case Format::json: return to_json(map, json_extra(map)) + '\n';
      case Format::hash: return hash_text(hash_map(map)) + '\n';
      case Format::csv: return to_csv(map);
      case Format::tmx: return to_tmx(map, write_tile_image(map, path));
      case Format::tmj: return to_tmj(map, write_tile_image(map, path));
      default: return to_obj(map);
    }
  }

  /// Puts it beside the map's file, and returns its name.
  static std::string write_tile_image(const Map& map, const std::string& map_path) {
    std::error_code unknown;
    if (map_path.empty() || std::filesystem::is_other(map_path, unknown)) return "tiles.png";
    std::filesystem::path path(map_path);
    path.replace_filename(path.stem().string() + "-tiles.png");
    write_whole_file(path.string(), tile_set_png(map));
    return path.filename().string();
  }

  void write_sheet(SeedRange seeds) const {
    const auto refuse = [] {
      throw BadInput(
          "a contact sheet takes up to 1024 maps and 128 MB of them; for a file each, use -o 'map-{seed}.png'");
    };
    if (seeds.last - seeds.first >= 1024) refuse();
    Destination destination(path_);
    std::vector<Map> maps;
    for_each_seed(
        seeds, request_.jobs, [this](const Seed& seed) { return make(seed); },
        [&](std::uint64_t, Map&& map) {
          if (bytes_held_by(map) * (seeds.last - seeds.first + 1) > 128 << 20) refuse();
          show_note(stats_note(map));
          maps.push_back(std::move(map));
        });
    write_picture(maps, picture_format(), request_.picture, [&](std::string_view piece) { destination.write(piece); });
    destination.finish();
  }

  const Source& source_;
  const GenerateRequest& request_;
  Format format_;
  std::string path_;
  bool file_each_;
  std::optional<Abilities> colours_;
};

}  // namespace

std::vector<OptionGroup> option_groups(GenerateRequest& request) {
  const Option format = choice_option(
      "format", format_names(), [&request] { return static_cast<int>(request.format.value_or(Format::text)); },
      [&request](int index) { request.format = static_cast<Format>(index); },
      "json and hash give one line a map; png and svg of several seeds give a contact sheet");
  const Options output{
      seed_option(request.seed, "A number or any phrase; without it one is drawn, and shown"),
      seeds_option(request.seeds, "Every seed from A to B, in order"),
      format,
      text_option("output", request.output, "FILE",
                  "Write here; the extension picks the format, and {seed} in the name gives a file for each seed"),
      jobs_option(request.jobs),
      flag_option("stats", request.stats, "Add the open share, components, dead ends, loops and longest path"),
      number_option("level", request.level, 0, 99, "Write only this level of a mine, 1 being the top"),
      choice_option("colour", request.colour, {"auto", "always", "never"}, "Coloured text; auto means on a terminal"),
  };
  return {{"Output", output}, {"Pictures", describe(request.picture)}};
}

int generate(const Source& source, const GenerateRequest& request) {
  Generation(source, request).run();
  return 0;
}

}  // namespace mapgen::cli
