#pragma once

#include <array>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>

namespace sabot::detail {

/// An object's name, in half the room of a `std::string`. Up to 15 bytes need no allocation.
class Name {
public:
    Name() = default;
    explicit Name(std::string_view text) {
        if (text.size() <= bytes_.size()) {
            short_size_ = static_cast<unsigned char>(text.copy(bytes_.data(), text.size()));
            return;
        }
        auto* block = new char[sizeof(std::size_t) + text.size()];
        const std::size_t size = text.copy(block + sizeof size, text.size());
        std::memcpy(block, &size, sizeof size);
        std::memcpy(bytes_.data(), static_cast<void*>(&block), sizeof block);
        short_size_ = is_long;
    }
    Name(const Name& other) : Name(other.text()) {}
    Name(Name&& other) noexcept : bytes_(other.bytes_), short_size_(std::exchange(other.short_size_, 0)) {}
    Name& operator=(Name other) noexcept {
        std::swap(bytes_, other.bytes_);
        std::swap(short_size_, other.short_size_);
        return *this;
    }
    ~Name() {
        if (short_size_ == is_long) delete[] block();
    }

    std::string_view text() const {
        if (short_size_ != is_long) return {bytes_.data(), short_size_};
        std::size_t size = 0;
        std::memcpy(&size, block(), sizeof size);
        return {block() + sizeof size, size};
    }

    void transfer(auto& archive) {
        std::string copy(text());
        archive(copy);
        if (archive.reading()) *this = Name(copy);
    }

private:
    static constexpr unsigned char is_long = 255;

    /// Of a long one: its size, and then its text.
    const char* block() const {
        const char* address = nullptr;
        std::memcpy(static_cast<void*>(&address), bytes_.data(), sizeof address);
        return address;
    }

    /// The text, or the address of the block.
    std::array<char, 15> bytes_{};
    unsigned char short_size_ = 0;
};

}  // namespace sabot::detail
