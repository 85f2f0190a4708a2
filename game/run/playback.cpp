#include "game/run/playback.hpp"

#include <algorithm>

#include "game/run/view_fault.hpp"

namespace underweave {
namespace {

constexpr std::size_t most_messages = 300;

}  // namespace

void Messages::note(const PlayerView& view) {
  for (const Event& event : view.events)
    if (!event.text.empty()) lines.push_back({event, view.turn});
  while (lines.size() > most_messages) lines.pop_front();
}

Playback::Playback(const Recording& recording, int move) : recording_(recording) { seek(move); }

void Playback::enter_stretch(std::size_t place) {
  const Stretch& stretch = recording_.stretches()[place];
  view_ = recording_.first_view(stretch);
  patches_ = recording_.view_patches(stretch);
  patches_used_ = 0;
  move_ = stretch.first_move;
  stretch_ = place;
}

void Playback::advance() {
  if (const std::size_t place = recording_.stretch_at(move_); place != stretch_) enter_stretch(place);
  ByteReader in{std::string_view(patches_).substr(patches_used_)};
  recording_.reader(recording_.stretches()[*stretch_]).patch(in, view_);
  patches_used_ = patches_.size() - in.rest.size();
  ++move_;
  messages_.note(view_);
}

void Playback::seek(int move) {
  move = std::clamp(move, 0, recording_.moves());
  // Starting a stretch early gives the log something to show.
  const std::size_t early = std::max<std::size_t>(recording_.stretch_at(move), 1) - 1;
  if (!stretch_ || move < move_ || *stretch_ < early) {
    enter_stretch(early);
    messages_ = {};
    messages_.note(view_);
  }
  while (move_ < move) advance();
  if (const auto fault = view_fault(*recording_.content(), view_))
    fail_as_damaged("it holds an impossible view: " + *fault);
}

void Playback::seek_turn(int turn) {
  int earlier = 0;
  for (const Stretch& stretch : recording_.stretches())
    if (stretch.start.turn < turn) earlier = stretch.first_move;
  seek(earlier);
  while (view_.turn < turn && !at_end()) advance();
  seek(move_);
}

void Playback::seek_depth(int depth) {
  const auto& stretches = recording_.stretches();
  const auto found = std::ranges::find_if(stretches, [&](const Stretch& one) { return one.start.depth >= depth; });
  seek(found == stretches.end() ? recording_.moves() : found->first_move);
}

}  // namespace underweave
