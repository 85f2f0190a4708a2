#include "game/run/rerun.hpp"

#include "game/run/playback.hpp"

namespace underweave {
namespace {

bool plays_alike(Play& play, const Move& move) {
  return !play.send(move.command) && static_cast<std::uint16_t>(state_hash(play.world())) == move.check;
}

/// Most runs can be built again from their seed, which checks their first floor as well.
std::unique_ptr<Play> first_moment(const Recording& recording, const Stretch& stretch, bool opens_the_run) {
  const Content& content = *recording.content();
  const Mode mode = recording.info().mode;
  World world = recording.first_world(stretch);
  if (!opens_the_run || mode == Mode::takeover || mode == Mode::tutorial)
    return std::make_unique<Play>(content, std::move(world));
  return std::make_unique<Play>(content, Setup{world.seed, world.difficulty, world.scope, world.floor.depth});
}

/// The first move whose result differs, if any.
std::optional<int> verify_stretch(const Recording& recording, const Stretch& stretch, Play& play, Verdict& verdict) {
  if (state_hash(play.world()) != stretch.start.hash) return stretch.first_move;
  int made = stretch.first_move;
  for (const Move& move : recording.moves_of(stretch)) {
    const int turn = play.world().turn;
    ++made;
    if (!plays_alike(play, move)) return made;
    ++verdict.moves;
    verdict.turns += play.world().turn - turn;
  }
  verdict.hash = state_hash(play.world());
  return std::nullopt;
}

}  // namespace

const Play* Rerun::at(int move) {
  const std::size_t place = recording_.stretch_at(move);
  const Stretch& stretch = recording_.stretches()[place];
  if (!recording_.has_our_rules(stretch)) return nullptr;
  const int wanted = move - stretch.first_move;
  if (!play_ || place != stretch_ || wanted < moves_made_) {
    play_ = std::make_unique<Play>(*recording_.content(), recording_.first_world(stretch));
    moves_ = recording_.moves_of(stretch);
    stretch_ = place;
    moves_made_ = 0;
  }
  while (play_ && moves_made_ < wanted)
    if (!plays_alike(*play_, moves_[moves_made_++])) play_.reset();
  return play_.get();
}

Verdict verify(const Recording& recording) {
  Verdict verdict;
  std::unique_ptr<Play> play;
  for (const Stretch& stretch : recording.stretches()) {
    if (!recording.has_our_rules(stretch)) {
      verdict.foreign_moves += stretch.moves;
      play.reset();
      continue;
    }
    if (!play) play = first_moment(recording, stretch, &stretch == &recording.stretches().front());
    if (const auto move = verify_stretch(recording, stretch, *play, verdict)) {
      verdict.first_differing_turn = Playback(recording, *move).view().turn;
      break;
    }
  }
  return verdict;
}

}  // namespace underweave
