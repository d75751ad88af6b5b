#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include <boost/pfr/core.hpp>

#include "core/bytes.h"

namespace sabot::core {

/// Writes values as bytes that any machine reads, or reads them back: one description of a type serves both.
///
/// A struct is its fields in order, without names, so only a build of the same sources can read the bytes.
/// What must last longer belongs in a Table.
///
/// A class describes itself with a member `transfer(Archive&)` or a free function `transfer(Archive&, T&)`.
class Archive {
public:
    /// For writing.
    Archive() = default;
    /// For reading. Throws InvalidValueError as soon as the bytes make no sense.
    /// `size_of_assets` is that of any stored elsewhere, which the bytes may refer to.
    explicit Archive(std::span<const std::byte> bytes, std::size_t size_of_assets = 0)
        : reading_(true), reader_(bytes), allowance_(bytes.size() + size_of_assets) {}

    bool reading() const { return reading_; }
    bool at_end() const { return reader_.at_end(); }
    Bytes& written() { return written_; }
    [[noreturn]] static void refuse() { refuse_bytes(); }
    /// Call before making something of this size from what was read.
    void allow_for(std::size_t size) { allowance_.spend(size); }

    /// The arguments are the fields of one struct.
    template <class... Fields>
    void operator()(Fields&... fields) {
        (item(fields), ...);
    }

    /// Stores what several values share only once. `identity` tells them apart when writing, and is null for
    /// a value that holds nothing. `transfer_content` writes `value`, or reads and sets it.
    template <class T, class TransferContent>
    void shared(T& value, const void* identity, const TransferContent& transfer_content) {
        Shared& known = shared_[&type_tag<T>];
        const std::size_t next = known.values.size() + 1;
        std::uint64_t number =
            reading_ || identity == nullptr ? 0 : known.numbers.try_emplace(identity, next).first->second;
        integer(number);
        if (number > next) refuse();
        if (number == next) {
            transfer_content();
            known.values.push_back(std::make_shared<T>(value));
        } else if (reading_ && number > 0) {
            value = *std::static_pointer_cast<T>(known.values[number - 1]);
        }
    }

    /// Values that are read into must be default ones.
    template <class T>
    void item(T& value) {
        if constexpr (std::is_floating_point_v<T>) {
            raw(&value, sizeof(T));
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            std::uint64_t number = encoded(value);
            integer(number);
            if (!reading_) return;
            value = static_cast<T>(std::is_same_v<T, std::uint32_t> ? number - 1 : number);
            if (encoded(value) != number) refuse();
        } else if constexpr (requires { value.transfer(*this); }) {
            value.transfer(*this);
        } else if constexpr (requires { transfer(*this, value); }) {
            transfer(*this, value);
        } else if constexpr (std::is_aggregate_v<T>) {
            std::apply(*this, boost::pfr::structure_tie(value));
        } else {
            static_assert(std::has_unique_object_representations_v<T> && sizeof(T) <= 4,
                          "this class needs a transfer function");
            raw(&value, sizeof(T));
        }
    }

    void item(std::string& text) {
        const std::size_t size = count(text.size());
        if (reading_) text.resize(size);
        if (size > 0) raw(text.data(), size);
    }

    template <class T, class Allocator>
    void item(std::vector<T, Allocator>& items) {
        const std::size_t size = count(items.size());
        if (reading_) {
            allow_for(size * sizeof(T));
            items.reserve(size);
        }
        for (std::size_t i = 0; i < size; ++i) item(reading_ ? items.emplace_back() : items[i]);
    }

    template <class T, std::size_t Size>
    void item(std::array<T, Size>& items) {
        for (T& each : items) item(each);
    }

    template <class T>
    void item(std::set<T>& items) {
        std::vector<T> list(items.begin(), items.end());
        item(list);
        if (reading_) items = {list.begin(), list.end()};
    }

    template <class A, class B>
    void item(std::pair<A, B>& pair) {
        (*this)(pair.first, pair.second);
    }

    template <class T>
    void item(std::optional<T>& value) {
        bool present = value.has_value();
        item(present);
        if (present) {
            item(reading_ ? value.emplace() : *value);
        } else if (reading_) {
            value.reset();
        }
    }

    template <class... Types>
    void item(std::variant<Types...>& value) {
        std::uint64_t index = value.index();
        integer(index);
        if (index >= sizeof...(Types)) refuse();
        std::size_t at = 0;
        ((at++ == index ? item(reading_ ? value.template emplace<Types>() : std::get<Types>(value)) : void()),
         ...);
    }

private:
    struct Shared {
        std::map<const void*, std::size_t> numbers;
        std::vector<std::shared_ptr<void>> values;
    };

    /// Adding one keeps the ids of nothing, which are all ones, to a byte.
    template <class T>
    static std::uint64_t encoded(T value) {
        const auto number = static_cast<std::uint64_t>(value);
        return std::is_same_v<T, std::uint32_t> ? static_cast<std::uint32_t>(number + 1) : number;
    }

    template <class T>
    static inline char type_tag = 0;

    void raw(void* data, std::size_t size) {
        if (reading_) {
            std::memcpy(data, reader_.take(size).data(), size);
        } else {
            append_raw(written_, {static_cast<const std::byte*>(data), size});
        }
    }
    void integer(std::uint64_t& number) {
        if (reading_) {
            number = reader_.integer();
        } else {
            append_integer(written_, number);
        }
    }
    std::size_t count(std::size_t when_writing) {
        if (reading_) return reader_.count();
        append_integer(written_, when_writing);
        return when_writing;
    }

    bool reading_ = false;
    ByteReader reader_;
    MemoryAllowance allowance_;
    Bytes written_;
    std::map<const void*, Shared> shared_;
};

}  // namespace sabot::core
