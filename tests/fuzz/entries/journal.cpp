#include "tests/fuzz/entry.hpp"
#include "tests/support/tampering.hpp"

// The parts of a step and of a chapter, without their checksums and compression. An input's first byte says which.

namespace fuzz::journal {
namespace {

using namespace underweave;

struct Before {
  World world;
  PlayerView view;
};

const Before& before() {
  static const Play play(shipped_content(), Setup{.seed = 1, .depth = 2});
  static const Before moment{play.world(), play.view()};
  return moment;
}

Samples samples() {
  Samples all{"c"};
  put_whole(all[0], Command::with(Verb::use, 1, {3, 4}));
  Play play(shipped_content(), before().world);
  for (const int moves : {1, 10, 60}) {
    testing::play_moves(play, moves);
    put_patch(all.emplace_back("w"), before().world, play.world());
    put_patch(all.emplace_back("v"), before().view, play.view());
    all.push_back("|" + view_patches_to_columns(moment_schema(shipped_content()), all.back().substr(1)));
  }
  return all;
}

void read(std::string_view input) {
  ByteReader in{input};
  MomentReader& reader = testing::todays_reader();
  const auto part = static_cast<char>(in.fixed(1));
  if (part == 'c') {
    Play(shipped_content(), before().world).send(reader.command(in));
  } else if (part == 'w') {
    World world = before().world;
    reader.patch(in, world);
    if (!world_fault(shipped_content(), world)) Play(shipped_content(), std::move(world)).send({});
  } else if (part == 'v') {
    PlayerView view = before().view;
    reader.patch(in, view);
    view_fault(shipped_content(), view);
  } else if (part == '|') {
    reader.view_patches_from_columns(in.rest, 1);
  }
}

const Listed parts("journal", {samples, read, false});

}  // namespace
}  // namespace fuzz::journal
