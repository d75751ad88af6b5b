#pragma once

#include <gtest/gtest.h>

#include <cstring>
#include <map>
#include <random>

#include "sabot/broad_phase.h"
#include "sabot/error.h"

namespace sabot::test {

using Pairs = std::vector<BoxPair>;

template <class T>
std::vector<T> copy_of(std::span<const T> items) {
    return {items.begin(), items.end()};
}

/// Any box is its lower corner and then its upper. Tests are not optimised, so these read plain arrays.
template <class Coordinate, class Box>
bool touch(const Box& a, const Box& b) {
    constexpr int axes = sizeof(Box) / sizeof(Coordinate) / 2;
    Coordinate p[2 * axes];
    Coordinate q[2 * axes];
    std::memcpy(p, &a, sizeof a);
    std::memcpy(q, &b, sizeof b);
    for (int axis = 0; axis < axes; ++axis) {
        if (p[axis] > q[axes + axis] || q[axis] > p[axes + axis]) return false;
    }
    return true;
}

template <class Coordinate = float, class Box>
Pairs all_pairs(const std::map<BoxId, Box>& boxes) {
    const std::vector<std::pair<BoxId, Box>> list(boxes.begin(), boxes.end());
    const auto* end = list.data() + list.size();
    Pairs pairs;
    for (const auto* a = list.data(); a != end; ++a) {
        for (const auto* b = a + 1; b != end; ++b) {
            if (touch<Coordinate>(a->second, b->second)) pairs.push_back({a->first, b->first});
        }
    }
    return pairs;
}

template <class Coordinate = float, class Box>
std::vector<BoxId> all_touching(const std::map<BoxId, Box>& boxes, const Box& region) {
    std::vector<BoxId> ids;
    for (const auto& [id, box] : boxes) {
        if (touch<Coordinate>(box, region)) ids.push_back(id);
    }
    return ids;
}

template <class Box>
std::map<BoxId, Box> numbered(const std::vector<Box>& boxes) {
    std::map<BoxId, Box> map;
    for (const Box& box : boxes) map.emplace(static_cast<BoxId>(map.size()), box);
    return map;
}

class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}
    int below(std::size_t limit) { return static_cast<int>(engine_() % limit); }
    /// In eighths, so that many boxes touch exactly.
    Vector3 vector(int limit) {
        const auto eighths = [&] { return static_cast<float>(below(8 * limit + 1)) / 8; };
        return {eighths(), eighths(), eighths()};
    }
    template <class Box>
    BoxId any_of(const std::map<BoxId, Box>& boxes) {
        return std::next(boxes.begin(), below(boxes.size()))->first;
    }

private:
    std::mt19937 engine_;
};

template <class Expected, class Call>
std::string message_of(const Call& call) {
    try {
        call();
    } catch (const Expected& error) {
        return error.what();
    }
    return "nothing was thrown";
}

}  // namespace sabot::test
