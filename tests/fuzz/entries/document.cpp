#include "mapgen/core/document.hpp"

#include "tests/fuzz/entry.hpp"

namespace fuzz {
namespace {

Samples document_samples() {
  return {"a = 1\nb.c = [true, 'x']\n[t] # note\nu = { v = \"\\\"\" }\n[[w]]\nx = '''\n[['''\ny = \"\"\"a\\\\\"\"\"\n"};
}

void read_document(std::string_view input) {
  const mapgen::Node root = mapgen::parse_document({"fuzz.toml", input});
  for (const mapgen::Node& entry : root.table())
    if (entry.type == mapgen::Node::Type::string || entry.type == mapgen::Node::Type::integer) entry.typed();
}

const Listed document("document", {document_samples, read_document});

}  // namespace
}  // namespace fuzz
