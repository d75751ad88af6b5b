// Snapshots whose checksum is right and whose content is not. tests/fuzz tries thousands more.

#include <cstring>

#include "components/fixtures.h"
#include "core/hash.h"
#include "sabot/snapshot.h"

namespace sabot {
namespace {

using Bytes = std::vector<std::byte>;
constexpr std::size_t header_size = 32;

Bytes resealed(Bytes bytes) {
    const std::span content = std::span(bytes).subspan(header_size);
    const std::array<std::uint64_t, 2> size_and_checksum{content.size(), core::hash_of(content)};
    std::memcpy(&bytes[16], &size_and_checksum, sizeof size_and_checksum);
    return bytes;
}

class SnapshotAudit : public testing::Test {
protected:
    SnapshotAudit() {
        add_floor(world_);
        add_body<SphereCollider>(world_, {.position = {marked_x, 0.3F, 0}}, {.radius = marked_radius})
            .set_mass(marked_mass);
        world_.step(2);
        good_ = world_.snapshot().to_bytes();
    }

    /// Each way of changing one place where the number is stored.
    std::vector<Bytes> with_changed(float number, float changed) const {
        std::vector<Bytes> all;
        for (std::size_t at = header_size; at + sizeof number <= good_.size(); ++at) {
            if (!std::ranges::equal(std::as_bytes(std::span(&number, 1)),
                                    std::span(good_).subspan(at, sizeof number)))
                continue;
            Bytes bytes = good_;
            std::memcpy(&bytes[at], &changed, sizeof changed);
            all.push_back(resealed(bytes));
        }
        return all;
    }

    static constexpr float marked_x = 12.345F;
    static constexpr float marked_radius = 0.321F;
    static constexpr float marked_mass = 7.654F;
    World world_{{.threads = 1}};
    Bytes good_;
};

TEST_F(SnapshotAudit, RefusesEachCopyOfAnImpossibleNumberAndLeavesTheWorldAlone) {
    const std::pair<float, float> changes[] = {{marked_x, not_a_number},
                                               {marked_x, 1e30F},
                                               {marked_radius, -1},
                                               {marked_radius, infinite},
                                               {marked_mass, 0}};
    for (const auto& [number, changed] : changes) {
        const std::vector<Bytes> all = with_changed(number, changed);
        EXPECT_GE(all.size(), 2) << "the components and the simulation each keep " << number;
        for (const Bytes& bytes : all)
            EXPECT_THROW(world_.restore(Snapshot::from_bytes(bytes)), InvalidValueError) << changed;
    }
    EXPECT_EQ(world_.snapshot().to_bytes(), good_);
}

TEST_F(SnapshotAudit, NoSingleByteLeadsAStepAstray) {
    int inconsistent = 0;
    for (std::size_t at = header_size; at < good_.size(); ++at) {
        Bytes bytes = good_;
        bytes[at] ^= std::byte{1};
        try {
            world_.restore(Snapshot::from_bytes(resealed(bytes)));
        } catch (const InvalidValueError& error) {
            inconsistent +=
                std::string_view(error.what()).find("inconsistent") != std::string_view::npos ? 1 : 0;
            continue;
        }
        world_.step();
        for (const GameObject& root : world_.roots()) root.destroy();
        world_.step();
        ASSERT_EQ(world_.counts().colliders, 0) << at;
    }
    EXPECT_GT(inconsistent, 50);
}

TEST_F(SnapshotAudit, NamesAGitLfsPointer) {
    constexpr std::string_view pointer =
        "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n";
    EXPECT_TRUE(throws_naming<InvalidValueError>(
        "Git LFS", [&] { Snapshot::from_bytes(std::as_bytes(std::span(pointer))); }));
}

}  // namespace
}  // namespace sabot
