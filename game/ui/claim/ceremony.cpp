#include "game/ui/claim/ceremony.hpp"

#include <algorithm>

namespace underweave {
namespace {

constexpr int shuffle_length = 24;
constexpr std::chrono::milliseconds shuffle_frame_time{45};
/// The count slows down for its last few plots, where the round is decided.
constexpr std::chrono::milliseconds brisk_count_time{70};
constexpr std::chrono::milliseconds slow_count_time{230};
constexpr int slow_counts = 5;

}  // namespace

std::vector<ClaimView> shuffle_frames(const ClaimView& claim) {
  Rng rng(claim.round);
  std::vector<int> cells;
  for (int i = 0; i < claim.plots.size().area(); ++i)
    if (claim.plots[i] != no_plot) cells.push_back(i);
  rng.shuffle(cells);

  // Worked out backwards from the board as it is known, with made-up plots under the fog.
  ClaimView frame = claim;
  frame.tallies.assign(claim_seats, {});
  std::vector<ClaimView> frames;
  const int count = static_cast<int>(cells.size());
  for (int step = 1, loose = 0; step <= shuffle_length; ++step) {
    for (; loose < count * step / shuffle_length; ++loose) {
      char& plot = frame.plots[cells[loose]];
      if (plot == unseen_plot) plot = region_letter(rng.below(claim_seats));
      std::swap(plot, frame.plots[cells[rng.below(loose + 1)]]);
    }
    frames.push_back(frame);
  }
  std::ranges::reverse(frames);
  return frames;
}

std::vector<ClaimView> count_frames(const ClaimView& claim) {
  ClaimView frame = claim;
  for (Seat& seat : frame.seats) seat.points -= points_for(claim.plots, seat.region);
  std::vector<ClaimView> frames;
  const int largest = std::ranges::max(claim.tallies, {}, &Tally::least).least;
  for (int counted = 0; counted <= largest; ++counted) {
    for (int region = 0; region < claim_seats; ++region) {
      const int area = claim.tallies[region].least;
      frame.tallies[region] = {std::min(counted, area), counted > area};
    }
    frames.push_back(frame);
  }
  return frames;
}

void show_ceremony(Ui& ui, const ClaimView& claim, const std::function<void(const ClaimView&)>& draw) {
  const bool starting = claim.phase == ClaimPhase::racing;
  const std::vector<ClaimView> frames = starting ? shuffle_frames(claim) : count_frames(claim);
  const ClaimView* shown = nullptr;
  const Ui::Screen screen(ui, Ui::Screen::all, [&] { draw(*shown); });
  for (int left = static_cast<int>(frames.size()); const ClaimView& frame : frames) {
    shown = &frame;
    const bool lingers = --left < slow_counts || shown == frames.data();
    if (ui.pause(starting ? shuffle_frame_time : lingers ? slow_count_time : brisk_count_time)) continue;
    if (!starting) ui.read();
    // A key that was meant for the round does not cost the count.
    if (starting || shown != frames.data()) return;
  }
}

}  // namespace underweave
