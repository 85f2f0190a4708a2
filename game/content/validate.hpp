#pragma once

#include "game/content/content.hpp"

namespace underweave {

/// Checks what no single key can show: definitions that contradict themselves or each other, and effects that set
/// each other off without end. Throws BadInput with file and line.
void validate(const Content& content);

}  // namespace underweave
