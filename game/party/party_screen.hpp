#pragma once

#include "game/party/party.hpp"
#include "game/ui/ui.hpp"

namespace underweave {

/// A menu to change the options, and then parties until the players leave or the console hangs up.
void run_party(Ui& ui, const Content& content, PartyOptions options = {});

}  // namespace underweave
