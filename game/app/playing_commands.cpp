#include <memory>

#include "game/app/commands.hpp"
#include "game/app/sitting.hpp"
#include "game/party/party_screen.hpp"

namespace underweave {
namespace {

int continue_run(const std::string& file) {
  const Store store = Store::standard();
  std::string path = file;
  if (path.empty()) {
    const std::optional<StoredRun> latest = store.latest_unfinished();
    if (!latest) throw mapgen::Failure("there is no unfinished run; 'underweave' starts a new one");
    if (!latest->fault.empty())
      throw mapgen::BadInput("cannot open " + mapgen::printable(latest->path) + ": " + latest->fault +
                             ". It is left as it is; 'underweave runs' lists the others");
    path = latest->path;
  }
  const std::unique_ptr<Run> run = Run::resume(path, store);
  try {
    return sit_down([&](Sitting& sitting) { sitting.play_run(*run); });
  } catch (const mapgen::BadInput&) {
    // There was no screen to say it on, and the next try will find the recovered file in order.
    if (!run->recovery().empty()) tell_user(run->recovery());
    throw;
  }
}

mapgen::Subcommand party_command(Request& request) {
  const auto party = std::make_shared<PartyOptions>();
  mapgen::Options options = describe(*party);
  options.push_back(mapgen::seed_option(party->seed, "The same boards again, from a number or a phrase"));
  options.push_back(request.data_option());
  return {.name = "party",
          .summary = "Play the Claim against the clock, with up to four at one keyboard",
          .options = std::move(options),
          .run = [&request, party] {
            const SharedContent content = request.content();
            return sit_down([&](Sitting& sitting) { run_party(sitting.ui, *content, *party); });
          }};
}

}  // namespace

std::vector<mapgen::Subcommand> playing_commands(Request& request) {
  return {{.name = "continue",
           .summary = "Go on with the latest unfinished run",
           .description = "A whole run comes before a practice floor or a run that was taken over.",
           .arguments = {{"FILE", "Another run, as 'underweave runs' lists it", &request.file, false}},
           .run = [&] { return continue_run(request.file); }},
          {.name = "daily",
           .summary = "Play the dungeon that everyone has today",
           .description = "The seed comes from the date in UTC, and the difficulty is normal. It goes on with today's "
                          "run if there is one; once that is over, further tries are unscored.",
           .run = [] { return sit_down(&Sitting::play_daily); }},
          {.name = "tutorial",
           .summary = "Learn to play, on one short floor",
           .run = [] { return sit_down(&Sitting::play_tutorial); }},
          party_command(request)};
}

}  // namespace underweave
