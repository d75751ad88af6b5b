#pragma once

#include <algorithm>
#include <bit>
#include <cstring>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "core/function_ref.h"
#include "sabot.h"
#include "sabot/math.h"

// What every exported function does with errors, pointers and lists.

namespace sabot::c {

/// Turns whatever `work` throws into a status and this thread's message.
sabot_status guarded(core::FunctionRef<void()> work) noexcept;

[[noreturn]] void reject_null(const char* name);
[[noreturn]] void reject_choice(const char* name, int given);
std::size_t checked_count(const void* items, std::int32_t count, const char* name);

template <class T>
T& required(T* pointer, const char* name) {
    if (pointer == nullptr) reject_null(name);
    return *pointer;
}
#define SABOT_REQUIRED(pointer) ::sabot::c::required(pointer, #pointer)

/// Null is fine if there are no items.
template <class T>
std::span<T> items_of(T* items, std::int32_t count, const char* name) {
    return {items, checked_count(items, count, name)};
}
#define SABOT_ITEMS(items, count) ::sabot::c::items_of(items, count, #items)

std::string_view text_of(const char* text, const char* name);
std::filesystem::path path_of(const char* path);

inline void add_line(std::string& text, std::string line) {
    std::ranges::replace(line, '\n', ' ');
    text += line + '\n';
}

/// Casting first would drop the high bits, and so let a bad number pass for a good one.
template <class Enum>
Enum enum_of(std::int32_t value, const char* name) {
    if (static_cast<std::int32_t>(static_cast<Enum>(value)) != value) reject_choice(name, value);
    return static_cast<Enum>(value);
}

inline Vector3 from_c(sabot_vector3 vector) { return std::bit_cast<Vector3>(vector); }
inline Quaternion from_c(sabot_quaternion rotation) { return std::bit_cast<Quaternion>(rotation); }
inline Bounds from_c(const sabot_bounds& bounds) { return std::bit_cast<Bounds>(bounds); }
inline sabot_vector3 to_c(Vector3 vector) { return std::bit_cast<sabot_vector3>(vector); }
inline sabot_quaternion to_c(Quaternion rotation) { return std::bit_cast<sabot_quaternion>(rotation); }
#define SABOT_IN(pointer) ::sabot::c::from_c(SABOT_REQUIRED(pointer))

/// The caller's `items, capacity, count`.
template <class T>
class Output {
public:
    Output(T* items, std::int32_t capacity, std::int32_t* count)
        : room_(items_of(items, capacity, "the list")), count_(SABOT_REQUIRED(count)) {}

    /// For items that are laid out as `T` is, or as several are.
    template <class Range>
    void copy(const Range& source) const {
        const std::span bytes = std::as_bytes(std::span(source));
        const std::size_t size = std::min(bytes.size(), room_.size_bytes());
        if (size > 0) std::memcpy(room_.data(), bytes.data(), size);
        set_count(bytes.size() / sizeof(T));
    }

    template <class Range, class Convert>
    void convert(const Range& source, Convert make_item) const {
        for (std::size_t i = 0; i < std::min(source.size(), room_.size()); ++i)
            room_[i] = make_item(source[i]);
        set_count(source.size());
    }

    std::span<T> room() const { return room_; }
    void set_count(std::size_t count) const {
        count_ = static_cast<std::int32_t>(std::min<std::size_t>(count, INT32_MAX));
    }

private:
    std::span<T> room_;
    std::int32_t& count_;
};

}  // namespace sabot::c
