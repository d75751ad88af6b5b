// Snapshots whose checksum is right and whose content is not. tests/fuzz tries thousands more.

#include <cstring>

#include "components/fixtures.h"
#include "components/snapshots/snapshot_bytes.h"
#include "sabot/snapshot.h"

namespace sabot {
namespace {

using core::Bytes;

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
    static std::vector<Bytes> with_changed(const Bytes& good, float number, float changed) {
        std::vector<Bytes> all;
        for (std::size_t at = snapshot_header_size; at + sizeof number <= good.size(); ++at) {
            if (!std::ranges::equal(std::as_bytes(std::span(&number, 1)),
                                    std::span(good).subspan(at, sizeof number)))
                continue;
            Bytes bytes = good;
            std::memcpy(&bytes[at], &changed, sizeof changed);
            all.push_back(resealed(bytes));
        }
        return all;
    }

    /// Flips a bit of each byte from `start` on. Returns how many were refused as inconsistent.
    int flip_each_byte(const Bytes& good, std::size_t start) {
        int inconsistent = 0;
        for (std::size_t at = start; at < good.size(); ++at) {
            Bytes bytes = good;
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
            EXPECT_EQ(world_.counts().colliders, 0) << at;
        }
        return inconsistent;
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
        const std::vector<Bytes> all = with_changed(good_, number, changed);
        EXPECT_GE(all.size(), 3) << "the durable part, the components and the simulation each keep "
                                 << number;
        for (const Bytes& bytes : all)
            EXPECT_THROW(world_.restore(Snapshot::from_bytes(bytes)), InvalidValueError) << changed;
    }
    EXPECT_EQ(world_.snapshot().to_bytes(), good_);
}

TEST_F(SnapshotAudit, NoSingleByteLeadsAStepAstray) {
    EXPECT_GT(flip_each_byte(good_, start_of_warm_part(good_)), 50);
    EXPECT_GT(flip_each_byte(without_warm_part(good_), snapshot_header_size), 50);
}

TEST_F(SnapshotAudit, NamesWhatIsWrongInADurablePart) {
    const Bytes durable = without_warm_part(good_);
    const auto refuses = [](const Bytes& bytes, const char* cause) {
        return throws_naming<InvalidValueError>(cause, [&] { Snapshot::from_bytes(bytes); });
    };
    EXPECT_TRUE(refuses(with_changed(durable, marked_radius, -1).at(0), "SphereCollider.radius"));
    EXPECT_TRUE(refuses(with_changed(durable, marked_mass, 0).at(0), "Rigidbody.mass"));
    EXPECT_TRUE(refuses(with_changed(durable, marked_x, not_a_number).at(0), "GameObject.local_pose"));
    EXPECT_TRUE(refuses(with_changed(durable, marked_x, 1e30F).at(1), "Rigidbody.pose"));
    EXPECT_TRUE(refuses(with_changed(good_, marked_mass, 5).at(0), "do not belong together"));

    Bytes newer = durable;
    std::ranges::search(newer, std::as_bytes(std::span(std::string_view("SphereCollider"))))[0] =
        std::byte{'X'};
    EXPECT_TRUE(refuses(resealed(newer), "'XphereCollider', which this Sabot lacks"));
}

TEST_F(SnapshotAudit, NamesAGitLfsPointer) {
    constexpr std::string_view pointer =
        "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n";
    EXPECT_TRUE(throws_naming<InvalidValueError>(
        "Git LFS", [&] { Snapshot::from_bytes(std::as_bytes(std::span(pointer))); }));
}

}  // namespace
}  // namespace sabot
