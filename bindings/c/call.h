#pragma once

#include <tuple>

#include "catalog.h"
#include "forms.h"

// One call of a declared method: from the caller's bytes to C++ arguments, and the result back.

namespace sabot::c {

template <class T>
concept List = std::same_as<T, std::string> || std::same_as<T, std::vector<typename T::value_type>>;

struct Call {
    const MethodEntry& method;
    sabot_handle world;
    HostedWorld& host;
    sabot_id id;
    std::span<const sabot_argument> arguments;
    std::span<char> result;
    /// Not null for a list.
    std::int32_t* count;

    template <class Class, class... Arguments>
    void run(auto member) const {
        auto&& self = target<Class>();
        std::tuple<Arguments...> values = all<Arguments...>(std::index_sequence_for<Arguments...>());
        const auto invoke = [&](Arguments&... each) { return (self.*member)(std::move(each)...); };
        if constexpr (std::is_void_v<decltype(std::apply(invoke, values))>) {
            std::apply(invoke, values);
            set_count(0);
        } else {
            put(std::apply(invoke, values));
        }
    }

private:
    template <class Class>
    decltype(auto) target() const {
        if constexpr (std::is_same_v<Class, World>) {
            return (host.world);
        } else {
            return Form<Class>::read(id, host);
        }
    }

    /// The argument's bytes, which are one item of that size or, for a list, any number.
    std::span<const char> bytes_of(std::size_t index, std::size_t item_size, bool is_list) const;

    template <class T>
    T read(const char* bytes) const {
        typename Form<T>::C value;
        std::memcpy(&value, bytes, sizeof value);
        return Form<T>::read(value, host);
    }

    template <class T>
    T argument(std::size_t index) const {
        if (index >= arguments.size()) return method.parameters[index].info.default_as<T>();
        if constexpr (reflection::is_optional<T>) {
            using Value = typename T::value_type;
            if (arguments[index].size == 0) return std::nullopt;
            if constexpr (std::derived_from<Value, Handle>) {
                if (argument<sabot_id>(index) == 0) return std::nullopt;
            }
            return argument<Value>(index);
        } else if constexpr (List<T>) {
            constexpr std::size_t size = sizeof(typename Form<typename T::value_type>::C);
            const std::span<const char> bytes = bytes_of(index, size, true);
            T items;
            items.reserve(bytes.size() / size);
            for (std::size_t at = 0; at < bytes.size(); at += size)
                items.push_back(read<typename T::value_type>(&bytes[at]));
            return items;
        } else {
            return read<T>(bytes_of(index, sizeof(typename Form<T>::C), false).data());
        }
    }

    template <class... Arguments, std::size_t... index>
    std::tuple<Arguments...> all(std::index_sequence<index...>) const {
        return {argument<Arguments>(index)...};
    }

    template <class T>
    void write(const T& value, std::size_t index) const {
        const typename Form<T>::C item = Form<T>::write(value, world);
        std::memcpy(&result[index * sizeof item], &item, sizeof item);
    }

    template <class T>
    void put(const T& value) const {
        if constexpr (reflection::is_optional<T>) {
            if (value) return put(*value);
            std::ranges::fill(result, 0);
            set_count(0);
        } else if constexpr (List<T>) {
            const std::size_t room = result.size() / method.result.size;
            for (std::size_t i = 0; i < std::min(value.size(), room); ++i) write(value[i], i);
            set_count(value.size());
        } else {
            write(value, 0);
            set_count(1);
        }
    }

    void set_count(std::size_t items) const {
        if (count != nullptr) *count = static_cast<std::int32_t>(std::min<std::size_t>(items, INT32_MAX));
    }
};

/// Checks all that it can before the method runs, so that a bad call changes nothing.
void call_method(const MethodEntry& method, sabot_handle world, sabot_id id,
                 std::span<const sabot_argument> arguments, std::span<char> result, std::int32_t* count);

}  // namespace sabot::c
