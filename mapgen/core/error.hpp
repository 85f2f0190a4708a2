#pragma once

#include <stdexcept>

namespace mapgen {

/// The user's option, file or request cannot work. The message names the cause and the way out. Exit status 2.
struct BadInput : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

/// A check or an operation failed on input that was in order. Exit status 1.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace mapgen
