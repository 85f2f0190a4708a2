#include <fmt/format.h>

#include <set>

#include "mapgen/cli/generate.hpp"
#include "mapgen/cli/program.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/mapgen.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/pty.hpp"
#include "tests/support/shell.hpp"

using namespace mapgen;

TEST_CASE("the program writes the library's maps") {
  const Shell shell(MAPGEN_PATH);
  CHECK(shell.run("mapgen caves --seed 'a phrase' --size 30x20 --fill=44").out ==
        caves("a phrase", {.size = {30, 20}, .fill = 44}).text());
  CHECK(shell.run("mapgen maze -s 2 --grid HEX --wrap --size 4x4 -f json").out ==
        to_json(maze(2, {.size = {4, 4}, .grid = Grid::hex, .wrap = true})) + "\n");
  CHECK(shell.run("mapgen world --seed 1 --at -300,-7 --format hash").out ==
        hash_text(hash_map(world(1, {.at = {-300, -7}}))) + "\n");
  CHECK(shell.run("mapgen mine --seed 1 --level 2").out == mine(1).strata.at(0).text());
  shell.write("r.toml", "[[step]]\nuse = 'maze'\nsize = '9x9'");
  CHECK(shell.run("mapgen recipe r.toml --seed 1 --size 4x3").out == maze(1, {.size = {4, 3}}).text());
  const auto drawn = shell.run("mapgen caves");
  CHECK(drawn.out == caves(drawn.err.substr(5)).text());
}

TEST_CASE("ranges made apart concatenate, on any number of threads") {
  const Shell shell(MAPGEN_PATH);
  for (const std::string format : {"text", "json", "hash", "csv"}) {
    const std::string command = "mapgen caves --size 20x12 --format " + format;
    const std::string whole = shell.run(command + " --seeds 1..90 --jobs 1").out;
    CHECK(whole.size() > 90 * 16);
    CHECK((whole == shell.run(command + " --seeds 1..1").out + shell.run(command + " --seeds 2..90 --jobs 5").out));
  }
}

TEST_CASE("bad usage is status 2, with the cause and nothing on standard output") {
  const Shell shell(MAPGEN_PATH);
  for (const auto& [words, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "Usage:"},
           {"cavs", "did you mean 'caves'?"},
           {"check cavs --seeds 1..2", "did you mean 'caves'?"},
           {"caves --sead 1", "did you mean '--seed'?"},
           {"island --loops 9", "its own are --radius"},
           {"check caves --seed 1 --seeds 1..2", "both"},
           {"maze --wrap --grid hex --size 40x25", "even height"},
           {"caves --seed", "--seed needs a value"},
           {"caves --seed two words", "put a phrase in quotes"},
           {"caves --size 1x1", "size takes"},
           {"caves --seeds 9..1", "backwards"},
           {"caves --seed 1 --seeds 1..2", "both"},
           {"caves --format jsn", "did you mean 'json'?"},
           {"caves -o a.jpg", "no format has the extension"},
           {"caves --seeds 1..2 -o a.tmx", "{seed}"},
           {"caves --seeds 1..2000 -o a.png", "contact sheet"},
           {"island --seeds 1..1024 -o a.png", "128 MB"},
           {"caves --size 5000x4100 --solution -o a.png", "20 million tiles"},
           {"caves --paint branch -o a.png", "draw a maze"},
           {"caves --size 300x300 --pixels 256 -o a.png", "too large"},
           {"maze --halftone-image /dev/null -o a.png", "not a PNG"},
           {"maze --wrap --grid hex --size 5x5 --seeds 1..9", "even height"},
           {"check maze --wrap --grid hex --size 5x5", "even height"},
           {"recipe", "needs FILE"},
           {"recipe absent.toml", "cannot read absent.toml"},
           {"watch caves", "terminal"}}) {
    const auto result = shell.run("mapgen " + words);
    INFO(words << ": " << result.err);
    CHECK(result.status == 2);
    CHECK(mentions(result.err, cause));
    CHECK(result.out.empty());
  }
  CHECK(shell.run("ls").out.empty());
}

TEST_CASE("a file is written whole or not at all") {
  const Shell shell(MAPGEN_PATH);
  shell.write("maps.txt", "old");
  const auto full = shell.run("ulimit -f 100; mapgen caves --seeds 1..1000 -o maps.txt");
  CHECK(full.status == 1);
  CHECK(mentions(full.err, "cannot write"));
  CHECK(shell
            .run("mapgen caves --seeds 1..99999999 --format hash -o maps.txt &\n"
                 "for i in {1..2000}; do [ -s maps.txt.*.part ] && break; sleep 0.01; done; kill $!; wait $!")
            .status == 143);
  CHECK(shell.run("ls; cat maps.txt").out == "maps.txt\nold");
}

TEST_CASE("a signal leaves no part of a file for each seed") {
  const Shell shell(MAPGEN_PATH);
  CHECK(shell
            .run("mapgen caves --seeds 1..99999999 --jobs 8 -o '{seed}.txt' &\n"
                 "for i in {1..2000}; do [ -e 9.txt ] && break; sleep 0.01; done; kill $!; wait $!")
            .status == 143);
  CHECK(shell.run("find . -type f ! '(' -name '*.txt' -size 4050c ')'").out.empty());
}

TEST_CASE("a folder is not written over, and standard output is not replaced") {
  const Shell shell(MAPGEN_PATH);
  CHECK(mentions(shell.run("mkdir d; mapgen caves -f tmx -o d/").err, "Is a directory"));
  CHECK(shell.run("ls -A d").out.empty());
  CHECK(shell.run("echo old >log; mapgen split --seed 1 -o /dev/stdout >>log; cat log").out ==
        "old\n" + split(1).text());
}

TEST_CASE("a picture's option is not passed over in silence") {
  const Shell shell(MAPGEN_PATH);
  CHECK(shell.run("mapgen maze --seed 1 --solution").err == "only a picture shows --solution; add -o FILE.png\n");
  CHECK(shell.run("mapgen maze --seed 1 --solution -f svg").err.empty());
}

TEST_CASE("a seed that XML cannot hold stays out of a Tiled map") {
  CHECK(mentions(to_tmx(split("a\xef\xbf\xbe\xef\xbf\xbf\x01z"), "tiles.png"), "a???z"));
}

TEST_CASE("a closed pipe is quiet, and a full disk is not") {
  const Shell shell(MAPGEN_PATH);
  CHECK(shell.run("trap '' PIPE; mapgen caves --seeds 1..99999999 | head -1").err.empty());
  CHECK(shell.run("mapgen split --seed 1 >/dev/full").status == 1);
}

TEST_CASE("each seed can have its file, and a phrase stays in the folder") {
  const Shell shell(MAPGEN_PATH);
  CHECK(shell.run("mapgen caves --seeds 1..2 -o 'm{seed}.tmx'; mapgen split --seed ../a -o '{seed}.txt'; LC_ALL=C ls")
            .out == "___a.txt\nm1-tiles.png\nm1.tmx\nm2-tiles.png\nm2.tmx\n");
}

TEST_CASE("check finds what is cut off, and passes what the generators write") {
  const Shell shell(MAPGEN_PATH);
  shell.write("level.txt", "#########\n#<...#..#\n#....#..#\n#########\n");
  const auto broken = shell.run("mapgen check level.txt");
  CHECK(broken.status == 1);
  CHECK(mentions(read_file("docs/mapgen.md", 1 << 20), broken.out));
  CHECK(shell.run("mapgen check level.txt --walkable '#.<'").status == 0);
  CHECK(shell.run(R"(echo '{"generator":"split","rows":["ABA"]}' | mapgen check -)").status == 1);
  for (const Registry::Entry& entry : Registry::standard().entries()) {
    if (!entry.generator || entry.name == "wfc") continue;
    for (const std::string format : {"json", "text", "csv"}) {
      if (format != "json" && entry.name == "world") continue;
      const auto result = shell.run("mapgen " + entry.name + " --seed 1 --format " + format + " | mapgen check -");
      INFO(entry.name << " as " << format << ": " << result.out << result.err);
      CHECK(result.status == 0);
    }
  }
}

TEST_CASE("check reads the program's own text as it reads its JSON") {
  const Shell shell(MAPGEN_PATH);
  for (const std::string words : {"rooms -s 1", "rooms -s 2 --locks 2", "rooms -s 1 --traps 0", "terrain -s 1"}) {
    const std::string verdict = shell.run("mapgen " + words + " -f json | mapgen check -").out;
    CHECK(mentions(verdict, "sound"));
    for (const std::string format : {"--stats", "-f csv"})
      CHECK(shell.run(fmt::format("mapgen {} {} | mapgen check - | tail -n +2", words, format)).out == verdict);
  }
  CHECK(mentions(shell.run("echo '#<.T.>#' | mapgen check -").out, "'T' was taken as walkable"));
  CHECK(shell.run("echo '#<.>#' | mapgen check - --walkable .").status == 0);
}

TEST_CASE("a seed that a recipe refuses is named, and a sweep goes on past it") {
  const Shell shell(MAPGEN_PATH);
  const std::string toml =
      "size = '80x50'\nstep = [{use = 'patches', on = '', share = 40, fixed = true}, {use = 'caves'}]";
  shell.write("r.toml", toml);
  const Recipe recipe = load_recipe(parse_document({"r.toml", toml}));
  const auto sweep = shell.run("mapgen check recipe r.toml --seeds 1..30");
  CHECK((sweep.status == 1 && mentions(sweep.out, "30 maps checked")));
  bool follows_a_map = false;
  for (int seed = 1; seed <= 30; ++seed) {
    const bool refused = error_of([&] { recipe.make(seed); }) != no_fault;
    CHECK(mentions(sweep.out, fmt::format("--seed {}  # r.toml:", seed)) == refused);
    if (refused && follows_a_map)
      CHECK(mentions(shell.run(fmt::format("mapgen recipe r.toml --seeds {}..30", seed - 1)).err,
                     fmt::format("with seed {}: r.toml:", seed)));
    follows_a_map = !refused;
  }
  const auto hopeless = shell.run("mapgen check maze --wrap --grid hex --size 5x5 --seeds 1..99999999999");
  CHECK((hopeless.status == 2 && hopeless.out.empty()));
}

TEST_CASE("check judges locks") {
  const Shell shell(MAPGEN_PATH);
  const auto swapped = shell.run("mapgen rooms -s 1 --locks 2 -f json | sed 's/key 1/coin/' | mapgen check -");
  CHECK((swapped.status == 1 && mentions(swapped.out, "has no key")));
  CHECK(shell.run("echo '#<k,L.>#' | mapgen check -").status == 0);
  CHECK(mentions(shell.run("echo '#<.,Lk>#' | mapgen check -").out, "too few keys to open the lock at 4,0"));
  CHECK(shell.run("echo '#.L,k<L.>#' | mapgen check -").status == 1);
}

TEST_CASE("a sweep prints the command for each failure") {
  Pty terminal([] {
    Registry registry;
    registry.add_generator("picky", "Caves that dislike 13", caves, carve_caves, [](const Map& map) {
      return map.seed.value == 13 ? std::optional<std::string>("unlucky") : std::nullopt;
    });
    const std::array words{"mapgen", "check", "picky", "--wrap", "--size", "20x20", "--seeds", "1..30"};
    return cli::run_mapgen(registry, static_cast<int>(words.size()), words.data());
  });
  CHECK(terminal.finish() == 1);
  CHECK(terminal.shows("mapgen picky --size 20x20 --wrap --seed 13  # unlucky"));
  CHECK(terminal.shows("30 maps checked, 1 failed"));
  CHECK(mentions(terminal.output, "s left"));
}

TEST_CASE("text is coloured on a terminal, unless the user says no") {
  const std::vector<std::string> command{MAPGEN_PATH, "caves", "--seed", "1", "--size", "20x12"};
  Pty coloured(command);
  Pty plain(command, {.environment = {{"NO_COLOR", "1"}}});
  CHECK((coloured.finish() == 0 && plain.finish() == 0));
  CHECK(mentions(coloured.output, "\x1b["));
  CHECK(coloured.shows("entrance"));
  CHECK(mentions(Shell(MAPGEN_PATH).run("mapgen split --seed 1 --color=always").out, "\x1b["));
  CHECK_FALSE(mentions(plain.output, "\x1b"));
}

TEST_CASE("watch pauses, steps, ends on the seed's map and restores the terminal") {
  Pty terminal({MAPGEN_PATH, "watch", "maze", "--seed", "4", "--size", "25x8", "--paused"});
  REQUIRE(terminal.await("step 1, paused"));
  terminal.send("..");
  REQUIRE(terminal.await("step 3, paused"));
  terminal.send("\r");
  REQUIRE(terminal.await("Done"));
  const std::string expected = maze(4, {.size = {25, 8}}).text();
  for (const std::string_view row : split_text(expected, '\n'))
    CHECK(terminal.until([&] { return terminal.shows(row); }));
  terminal.send("n");
  REQUIRE(terminal.await("seed 5"));
  terminal.send("q");
  CHECK(terminal.finish() == 0);
  CHECK(terminal.as_found());
  CHECK(mentions(terminal.output, "mapgen maze --size 25x8 --seed 5"));
}

TEST_CASE("watch fits the map to the terminal, unless a size or a seed is given") {
  const auto command_after = [](std::vector<std::string> words) {
    words.insert(words.begin(), {MAPGEN_PATH, "watch"});
    words.emplace_back("--paused");
    Pty terminal(words);
    REQUIRE(terminal.await("step 1, paused"));
    terminal.send("q");
    CHECK(terminal.finish() == 0);
    return terminal.output;
  };
  CHECK(mentions(command_after({"caves"}), "mapgen caves --size 80x44 --seed "));
  CHECK(mentions(command_after({"maze"}), "mapgen maze --size 39x20 --seed "));
  CHECK(mentions(command_after({"caves", "--size", "80x50"}), "mapgen caves --seed "));
  CHECK(mentions(command_after({"caves", "--seed", "4"}), "mapgen caves --seed 4"));
  CHECK(mentions(command_after({"maze", "--grid", "hex", "--wrap"}), "mapgen maze --grid hex --wrap --size "));
  CHECK(mentions(command_after({"split"}), "mapgen split --seed "));
}

TEST_CASE("help gives ranges and defaults, and completions follow the commands") {
  const Shell shell(MAPGEN_PATH);
  const std::string help = shell.run("mapgen help maze").out;
  CHECK(mentions(help, "--loops 0..100"));
  CHECK(mentions(help, "(default: 40x25)"));
  CHECK(mentions(shell.run("mapgen manual").out, "mapgen check caves"));
  CHECK(shell
            .run(R"(. <(mapgen completions bash); COMP_WORDS=(mapgen check maze --grid h); COMP_CWORD=4
                     _mapgen mapgen h --grid; echo "${COMPREPLY[@]}")")
            .out == "hex\n");
}

TEST_CASE("every step's listing is a recipe, and no generator's option is also the program's") {
  const Shell shell(MAPGEN_PATH);
  cli::GenerateRequest request;
  for (const Registry::Entry& entry : Registry::standard().entries()) {
    INFO(entry.name);
    CHECK(error_of([&] { load_recipe(parse_document({"listing", shell.run("mapgen steps " + entry.name).out})); }) ==
          no_fault);
    if (!entry.generator) continue;
    const Operation operation = entry.create();
    std::set<std::string> names{"speed", "paused", "help", "use", "area"};
    for (const Option& option :
         Subcommand{.options = operation.options, .groups = option_groups(request)}.all_options())
      CHECK(names.insert(option.name).second);
  }
}
