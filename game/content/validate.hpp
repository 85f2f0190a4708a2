#pragma once

#include "game/content/content.hpp"

namespace underweave {

/// Checks what no single key can show: definitions that contradict themselves or each other, and effects that set
/// each other off without end. Throws BadInput with file and line.
void validate(const Content& content);

/// Throws BadInput, as "file:line: 'name' cause", unless it holds.
void require(bool holds, const Entry& entry, std::string_view cause);
void check_abilities(const Content& content, const Entry& entry, const std::vector<Ability>& abilities);
/// Effects that set each other off without using anything up.
void refuse_endless_loops(const Content& content);

}  // namespace underweave
