#include "mapgen/core/utf8.hpp"

#include <boost/locale/utf.hpp>
#include <iterator>

namespace mapgen {

char32_t take_any_glyph(std::string_view& text) {
  namespace utf = boost::locale::utf;
  const char* at = text.data();
  const utf::code_point code = utf::utf_traits<char>::decode(at, at + text.size());
  const bool broken = code == utf::illegal || code == utf::incomplete;
  text.remove_prefix(broken ? 1 : at - text.data());
  const bool outside_xml = code == 0xfffe || code == 0xffff;
  return broken || outside_xml || code < 0x20 || (code >= 0x7f && code < 0xa0) ? U'?' : static_cast<char32_t>(code);
}

void append_glyph(std::string& text, char32_t glyph) {
  boost::locale::utf::utf_traits<char>::encode(glyph, std::back_inserter(text));
}

}  // namespace mapgen
