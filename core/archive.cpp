#include "core/archive.h"

#include <bit>
#include <cstring>

#include "sabot/error.h"

namespace sabot::core {

static_assert(std::endian::native == std::endian::little, "floats are stored as they lie in memory");

// Nothing that is stored in full grows by more than a std::string does, from 1 byte to 32.
Archive::Archive(std::span<const std::byte> bytes)
    : reading_(true), unread_(bytes), allowance_(64 * std::uint64_t{bytes.size()} + 65536) {}

void Archive::allow_for(std::size_t size) {
    if (size > allowance_) refuse();
    allowance_ -= size;
}

void Archive::refuse() { throw InvalidValueError("The snapshot's content is not as its format says."); }

void Archive::raw(void* data, std::size_t size) {
    if (!reading_) {
        const auto* bytes = static_cast<const std::byte*>(data);
        written_.insert(written_.end(), bytes, bytes + size);
        return;
    }
    if (size > unread_.size()) refuse();
    if (size > 0) std::memcpy(data, unread_.data(), size);
    unread_ = unread_.subspan(size);
}

// Seven bits to a byte, lowest first; the eighth says that more follow.
void Archive::integer(std::uint64_t& number) {
    if (!reading_) {
        std::uint64_t rest = number;
        for (; rest >= 128; rest >>= 7) written_.push_back(static_cast<std::byte>(rest | 128));
        written_.push_back(static_cast<std::byte>(rest));
        return;
    }
    number = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        std::uint8_t byte = 0;
        raw(&byte, 1);
        number |= std::uint64_t{byte & 127U} << shift;
        if (byte < 128) return;
    }
    refuse();
}

std::size_t Archive::count(std::size_t when_writing) {
    std::uint64_t number = when_writing;
    integer(number);
    if (reading_ && number > unread_.size()) refuse();
    return static_cast<std::size_t>(number);
}

void Archive::item(std::string& text) {
    const std::size_t size = count(text.size());
    if (reading_) text.resize(size);
    raw(text.data(), size);
}

}  // namespace sabot::core
