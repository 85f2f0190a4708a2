#include "game/ui/play/play.hpp"

#include <array>

#include "game/protocol/knowledge.hpp"
#include "game/ui/pages/discoveries.hpp"
#include "game/ui/pages/ending.hpp"
#include "game/ui/pages/help.hpp"
#include "game/ui/pages/overview.hpp"
#include "game/ui/pages/settings_page.hpp"
#include "game/ui/play/belongings.hpp"
#include "game/ui/play/pointer.hpp"
#include "game/ui/play/surroundings.hpp"
#include "game/ui/play/walking.hpp"
#include "game/ui/widgets/panel.hpp"

namespace underweave {
namespace {

class PlayLoop {
 public:
  PlayLoop(Ui& ui, Session& session, const PlayOptions& options)
      : ui_(ui), desk_(ui, session, options.tutorial), options_(options) {}

  void run() {
    const Ui::Screen screen(ui_, Ui::Screen::all, [this] { desk_.screen.draw(view()); });
    if (!options_.greeting.empty()) desk_.say(options_.greeting, Tone::story);
    if (view().claim) desk_.screen.animate(view());
    while (view().outcome == Outcome::playing && !leaving_ && !ui_.ended()) {
      dress_screen();
      if (view().choice && !choice_put_off_)
        choice_put_off_ = !answer_choice(desk_);
      else
        answer(read());
    }
    if (view().outcome != Outcome::playing && !ui_.ended())
      show_ending(desk_, options_.epilogue ? options_.epilogue() : "", options_.tutorial);
  }

 private:
  const PlayerView& view() const { return desk_.view(); }

  bool claim_is_on() const { return view().claim && view().claim->phase != ClaimPhase::over; }

  /// An item underfoot that waits for a decision.
  const SeenItem* ware() const {
    const SeenItem* item = item_at(view(), view().you.at);
    return item != nullptr && (item->price > 0 || item->offer != 0) ? item : nullptr;
  }

  /// What the cell underfoot invites, or else waiting.
  Action action_here() const {
    if (item_at(view(), view().you.at) != nullptr) return Action::take;
    if (ground_of(desk_.content(), view()).is(view().you.at, TerrainFlag::stairs)) return Action::descend;
    return claim_is_on() ? Action::claim : Action::wait;
  }

  bool threatened() const { return first_threat(desk_.content(), view()) != nullptr; }

  Action likely_action() const {
    if (hazard_at(desk_.content(), view(), view().you.at) >= Hazard::harmful) return Action::step;
    if (action_here() != Action::wait) return action_here();
    return threatened() ? Action::fight : Action::explore;
  }

  void dress_screen() {
    const Theme& theme = ui_.theme();
    GameScreen& screen = desk_.screen;
    const std::string warning = desk_.session.warning();
    if (!warning.empty())
      screen.banner = Text(warning, theme.danger, mapgen::attribute::bold);
    else if (view().choice)
      screen.banner = ui_.with_keys("Press {Enter} to make your choice.");
    else if (ware() != nullptr)
      screen.banner = desk_.words().label(*ware()).add(
          ui_.with_keys(ware()->price > 0 ? ": {take} buys it." : ": {take} takes it."));
    else if (view().claim)
      screen.banner = {};
    else
      screen.banner = ui_.with_keys(desk_.coach.advice(desk_.content(), view(), desk_.notebook, ui_.settings().hints),
                                    theme.strong);
    const Action here = action_here();
    const std::array parts{ware() != nullptr && ware()->price > 0 ? "{take} buy"
                           : here == Action::take                 ? "{take} take"
                           : here == Action::descend              ? "{descend} descend"
                           : here == Action::claim                ? "{claim} claim"
                                                                  : "{explore} explore",
                           "{fight} fight",
                           "{commands} menu",
                           "{help} help",
                           "{look} look",
                           "{pack} pack",
                           "{fire} fire",
                           "{use} use",
                           "{rest} rest",
                           "{travel} travel",
                           "{overview} map",
                           "{log} log"};
    screen.footer.clear();
    for (const char* part : parts) screen.footer.push_back(ui_.with_keys(part, theme.faint));
  }

  Input read() {
    if (ware() == nullptr || threatened() || ui_.settings().screen_reader) return ui_.read();
    const Ui::Screen card(ui_, Ui::Screen::part,
                          [this] { draw_card(ui_, desk_.screen.map_area(), desk_.words().card(*ware())); });
    return ui_.read();
  }

  void answer(const Input& input) {
    const std::optional<Action> action = ui_.keys().action(input);
    if (view().choice && (!action || *action < Action::look || *action == Action::commands))
      choice_put_off_ = false;
    else if (action)
      act(*action);
    else if (const Mouse* mouse = std::get_if<Mouse>(&input))
      answer_mouse(*mouse);
    else if (is_key(input, key::escape))
      desk_.coach.dismiss();
  }

  void answer_mouse(const Mouse& mouse) {
    const Rect map = desk_.screen.map_area();
    const std::optional<Point> cell = desk_.screen.cell_at(mouse.at);
    if (mouse.button > Mouse::Button::right) return;
    if (mouse.at.y < map.y) return act(Action::log);
    if (mouse.at.y >= map.bottom()) return act(Action::commands);
    if (!cell) return;
    if (mouse.button != Mouse::Button::left || !map.contains(mouse.at)) return look(cell);
    if (cell == view().you.at) return act(action_here());
    go_to(desk_, cell);
  }

  void look(std::optional<Point> start) {
    go_to(desk_, look_around(ui_, desk_.screen, desk_.content(), view(), start, !view().choice));
  }

  void act(Action action) {
    desk_.coach.witness(action);
    if (action <= Action::descend && action != Action::step) desk_.again = [this, action] { act(action); };
    if (const auto direction = direction_of(action))
      return is_run(action) ? run_on(desk_, *direction) : step(desk_, *direction);
    if (action < Action::look) return take_turns(action);
    switch (action) {
      case Action::look: return look({});
      case Action::surroundings: return show_page(ui_, "Around you", surroundings(desk_.words()));
      case Action::overview: return go_to(desk_, show_overview(ui_, desk_.content(), view()));
      case Action::log: return desk_.screen.log.browse(ui_);
      case Action::character: return show_page(ui_, "You", desk_.words().character());
      case Action::discoveries: return show_discoveries(desk_);
      case Action::commands:
        if (const auto picked = pick_action(ui_, "Commands", likely_action())) act(*picked);
        return;
      case Action::help: return show_help(ui_);
      case Action::settings: return edit_settings(ui_);
      case Action::report:
        return show_page(ui_, "Bug report",
                         {options_.report ? options_.report() : "This game is not being recorded.", ui_.theme().text});
      case Action::resign:
        if (confirm(ui_, "Give up this run for good?")) desk_.send({Verb::resign});
        return;
      default:
        const std::string warning = desk_.session.warning();
        leaving_ = warning.empty() || confirm(ui_, warning + " Quit all the same?");
    }
  }

  void take_turns(Action action) {
    switch (action) {
      case Action::explore: return run_errand(desk_, {Errand::Task::explore});
      case Action::fight: return run_errand(desk_, {Errand::Task::fight});
      case Action::rest: return run_errand(desk_, {Errand::Task::rest});
      case Action::descend: return run_errand(desk_, {Errand::Task::descend});
      case Action::travel:
      case Action::search: return go_to(desk_, pick_place(ui_, desk_.content(), view(), action == Action::search));
      case Action::step:
        if (const auto direction = choose_direction(ui_, desk_.screen, desk_.content(), view()))
          act(step_action(*direction));
        return;
      case Action::repeat:
        return desk_.again ? std::function(desk_.again)() : desk_.say("There is nothing to repeat yet.");
      case Action::pack: return open_pack(desk_);
      case Action::use: return act_on_an_item(desk_, Verb::use);
      case Action::hurl: return act_on_an_item(desk_, Verb::hurl);
      case Action::equip: return act_on_an_item(desk_, Verb::equip);
      case Action::drop: return act_on_an_item(desk_, Verb::drop);
      case Action::fire: return fire_missile(desk_);
      case Action::wait: return wait_a_turn(desk_);
      default: desk_.send({action == Action::take ? Verb::take : Verb::claim});
    }
  }

  Ui& ui_;
  Desk desk_;
  const PlayOptions& options_;
  bool choice_put_off_ = false;
  bool leaving_ = false;
};

}  // namespace

void play(Ui& ui, Session& session, const PlayOptions& options) { PlayLoop(ui, session, options).run(); }

}  // namespace underweave
