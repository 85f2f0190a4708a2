#include "game/run/codec/bytes.hpp"

#include <zstd.h>

#include <memory>
#include <new>

namespace underweave {
namespace {

constexpr std::size_t largest_frame_content = 16 << 20;

}  // namespace

void fail_as_damaged(std::string_view cause) { throw Damaged(std::string(cause)); }

std::uint64_t ByteReader::long_number() {
  std::uint64_t value = 0;
  for (int shift = 0; shift < 64; shift += 7) {
    const std::uint64_t byte = fixed(1);
    value |= (byte & 0x7f) << shift;
    if (byte < 0x80) return value;
  }
  fail_as_damaged("a number never ends");
}

std::uint64_t ByteReader::fixed(int width) {
  const std::string_view taken = bytes(width);
  std::uint64_t value = 0;
  for (int i = 0; i < width; ++i) value |= std::uint64_t{static_cast<unsigned char>(taken[i])} << (8 * i);
  return value;
}

std::string_view ByteReader::bytes(std::uint64_t count) {
  if (count > rest.size()) fail_as_damaged("it ends too soon");
  const std::string_view taken = rest.substr(0, count);
  rest.remove_prefix(taken.size());
  return taken;
}

std::string compressed(std::string_view bytes, int effort, std::string_view primer) {
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, effort);
  ZSTD_CCtx_refPrefix(context.get(), primer.data(), primer.size());
  std::string frame(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size = ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  frame.resize(size);
  return frame;
}

std::string decompressed(std::string_view frame, std::string_view primer) {
  const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size > largest_frame_content) fail_as_damaged("a compressed part has an impossible size");
  std::string bytes(size, '\0');
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_DCtx_refPrefix(context.get(), primer.data(), primer.size());
  if (ZSTD_decompressDCtx(context.get(), bytes.data(), bytes.size(), frame.data(), frame.size()) != size)
    fail_as_damaged("a compressed part does not unpack");
  return bytes;
}

}  // namespace underweave
