#include "mapgen/core/document.hpp"

#include "tests/support/catch.hpp"

using namespace mapgen;

namespace {

std::string document_error(const std::string& text, const std::function<void(const Node&)>& use = [](const Node&) {}) {
  return error_of([&] { use(parse_document({"a.toml", text})); });
}

}  // namespace

TEST_CASE("a document keeps file order and lines, whatever its line ends") {
  const std::string text = GENERATE(as<std::string>(), "zebra = 1\napple = 'x'\n\n[[list]]\non = true\n",
                                    "\xef\xbb\xbfzebra = 1\r\napple = 'x' \r\n\r\n[[list]]\r\non = true");
  const Node root = parse_document({"a.toml", text});
  REQUIRE(root.table().size() == 3);
  CHECK(root.table()[0].key == "zebra");
  CHECK(root.at("zebra").integer() == 1);
  CHECK(root.at("apple").character() == 'x');
  CHECK(root.at("list").array()[0].line == 4);
  CHECK(root.at("list").array()[0].at("on").boolean());
  CHECK(root.integer_or("absent", 9) == 9);
}

TEST_CASE("a fault in a document names the file, the line and the cause") {
  CHECK(mentions(document_error("a = 1\nb = = 2"), "a.toml:2: "));
  CHECK(mentions(document_error("\nspeed = 1.5"), "a.toml:2: 'speed' is a fraction"));
  CHECK(document_error("\n\nn = 'x'", [](const Node& root) { root.at("n").integer(); }) ==
        "a.toml:3: 'n' takes a whole number, not text in quotes");
  CHECK(document_error("n = 99999999999", [](const Node& root) { root.at("n").integer(0, 9); }) ==
        "a.toml:1: 'n' takes a whole number from 0 to 9, not 99999999999");
  CHECK(document_error("\ncolor = 1", [](const Node& root) { root.allow_keys({"colour", "name"}); }) ==
        "a.toml:2: there is no key 'color' here; did you mean 'colour'?");
  CHECK(mentions(document_error(std::string("\xff\xfe"
                                            "a\0",
                                            4)),
                 "save the file as UTF-8"));
  CHECK_FALSE(mentions(document_error(R"("\u001b[2J" = 1.5)"), "\x1b"));
}

TEST_CASE("deep nesting is refused, but dots and brackets in text and comments are not nesting") {
  std::string key = "a";
  for (int i = 0; i < 100'000; ++i) key += ".a";
  CHECK(mentions(document_error(key + " = 1"), "nested"));
  CHECK(mentions(document_error("s = \"\"\"x\\\\\"\"\"\"\n[" + key + "]"), "a.toml:2: this is nested"));
  CHECK(mentions(document_error("a = " + std::string(100'000, '[')), "nested"));
  CHECK(document_error("# " + key + "\na = '''\n" + key + "'\n[[[['''\nb = \"\\\"" + key + "\"").empty());
}
