#pragma once

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <string>

#include "mapgen/core/files.hpp"

/// Runs shell commands in a scratch folder of its own, with one program's folder first on the PATH.
class Shell {
 public:
  struct Result {
    int status = 0;
    std::string out;
    std::string err;
  };

  /// `prelude` runs before each script.
  explicit Shell(const std::filesystem::path& program, const std::string& prelude = "")
      : prelude_("PATH=\"" + program.parent_path().string() + ":$PATH\"\n" + prelude) {
    if (mkdtemp(top_.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
    std::filesystem::create_directory(path(""));
  }
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell() {
    std::error_code ignored;
    std::filesystem::remove_all(top_, ignored);
  }

  Result run(const std::string& commands) const {
    mapgen::write_file(top_ + "/script", prelude_ + commands + "\n");
    // NOLINTNEXTLINE(bugprone-command-processor): a shell is what these tests are of.
    const int status = std::system(("cd '" + path("") + "' && bash ../script </dev/null >../out 2>../err").c_str());
    return {WEXITSTATUS(status), read("../out"), read("../err")};
  }

  std::string path(const std::string& name) const { return top_ + "/work/" + name; }
  std::string read(const std::string& name) const { return mapgen::read_file(path(name), 1U << 30); }
  void write(const std::string& name, std::string_view bytes) const { mapgen::write_file(path(name), bytes); }

 private:
  std::string prelude_;
  std::string top_ = (std::filesystem::temp_directory_path() / "shell-XXXXXX").string();
};
