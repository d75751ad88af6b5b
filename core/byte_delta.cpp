#include "core/byte_delta.h"

#include <algorithm>
#include <array>

namespace sabot::core {
namespace {

using View = std::span<const std::byte>;

constexpr std::size_t block_size = 16;
/// A shorter copy would take about as many bytes as it saves.
constexpr std::size_t shortest_copy = 6;
/// A delta copies no more than the base this many times over, so a short one cannot ask for endless memory.
constexpr std::uint64_t most_repeats = 4;

/// Finds a place in the base where a block of bytes may be, if it starts at a multiple of its size there.
class BlockIndex {
public:
    explicit BlockIndex(View base) : blocks_(std::bit_ceil(base.size() / block_size * 2 + 1)) {
        // The first of equal blocks has the most of them after it.
        for (std::size_t block = base.size() / block_size; block-- > 0;)
            blocks_[slot_of(&base[block * block_size])] = static_cast<std::uint32_t>(block);
    }

    std::size_t guess(const std::byte* block) const { return blocks_[slot_of(block)] * block_size; }

private:
    std::size_t slot_of(const std::byte* block) const {
        std::array<std::uint64_t, 2> words{};
        std::memcpy(words.data(), block, block_size);
        std::uint64_t hash = 0;
        for (const std::uint64_t word : words) {
            hash = (hash ^ word) * 0x9E3779B97F4A7C15;
            hash ^= hash >> 32;
        }
        return static_cast<std::size_t>(hash * 0x9E3779B97F4A7C15 >> 32) & (blocks_.size() - 1);
    }

    std::vector<std::uint32_t> blocks_;
};

class Encoder {
public:
    Encoder(Bytes& delta, View base, View target) : delta_(delta), base_(base), target_(target) {}

    void run() {
        for (std::size_t at = 0; at < target_.size();) {
            const Copy copy = longest_copy(at);
            if (copy.size < shortest_copy) {
                ++at;
                continue;
            }
            append_piece(at, copy);
            at = written_;
        }
        append_block(delta_, target_.subspan(written_));
    }

private:
    struct Copy {
        std::size_t source = 0;
        std::size_t size = 0;
    };

    Copy longest_copy(std::size_t at) const {
        Copy best;
        const auto consider = [&](std::size_t source) {
            if (source >= base_.size() || (best.size > 0 && source == best.source)) return;
            const View wanted = target_.subspan(at);
            const std::size_t size = static_cast<std::size_t>(
                std::ranges::mismatch(wanted, base_.subspan(source)).in1 - wanted.begin());
            if (size > best.size) best = {source, size};
        };
        if (allowance_ < shortest_copy) return best;
        // Most changes keep their length.
        consider(source_end_ + (at - written_));
        // Where a copy has just ended, it may have followed a record that only looks like the right one. The
        // blocks that hold the byte in which they differ lead back to that.
        const std::size_t first = at == written_ ? at - std::min(at, block_size - 1) : at;
        for (std::size_t start = first; start <= at && start + block_size <= target_.size(); ++start)
            consider(index_.guess(&target_[start]) + (at - start));
        best.size = static_cast<std::size_t>(std::min<std::uint64_t>(best.size, allowance_));
        return best;
    }

    void append_piece(std::size_t at, Copy copy) {
        for (; at > written_ && copy.source > 0 && copy.size < allowance_ &&
               target_[at - 1] == base_[copy.source - 1];
             --at)
            copy = {copy.source - 1, copy.size + 1};
        const std::uint64_t expected = source_end_ + (at - written_);
        append_block(delta_, target_.subspan(written_, at - written_));
        append_integer(delta_, copy.source >= expected ? 2 * (copy.source - expected)
                                                       : 2 * (expected - copy.source) - 1);
        append_integer(delta_, copy.size);
        written_ = at + copy.size;
        source_end_ = copy.source + copy.size;
        allowance_ -= copy.size;
    }

    Bytes& delta_;
    View base_;
    View target_;
    BlockIndex index_{base_};
    /// Where the last copy ended, in the target and in the base.
    std::size_t written_ = 0;
    std::size_t source_end_ = 0;
    std::uint64_t allowance_ = most_repeats * base_.size();
};

}  // namespace

void append_delta(Bytes& delta, View base, View target) { Encoder(delta, base, target).run(); }

Bytes apply_delta(View base, View delta) {
    Bytes target;
    ByteReader reader(delta);
    std::uint64_t source = 0;
    for (std::uint64_t allowance = most_repeats * base.size();;) {
        const View fresh = reader.block();
        append_raw(target, fresh);
        if (reader.at_end()) return target;

        const std::uint64_t jump = reader.integer();
        const std::uint64_t size = reader.integer();
        source += fresh.size() + (jump % 2 == 0 ? jump / 2 : ~(jump / 2));
        if (source > base.size() || size > base.size() - source || size > allowance) refuse_bytes();
        append_raw(target, base.subspan(static_cast<std::size_t>(source), static_cast<std::size_t>(size)));
        source += size;
        allowance -= size;
    }
}

}  // namespace sabot::core
