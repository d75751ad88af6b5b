#include "snapshots/warm.h"

#include "snapshots/audit.h"

namespace sabot {

/// Only which entries share a material. Its values are stored beside it.
void transfer(core::Archive& archive, PhysicsMaterial& material) {
    archive.shared(material, detail::MaterialTable::identity_of(material), [] {});
}

namespace detail {

void write_records(core::Archive& archive, const SnapshotData& data) {
    // Writing changes nothing.
    archive.item(const_cast<SnapshotData&>(data));
}

core::Bytes records_as_bytes(const SnapshotData& data) {
    core::Archive archive;
    write_records(archive, data);
    return std::move(archive.written());
}

std::shared_ptr<const SnapshotData> read_records(core::Archive& archive) {
    SnapshotData read;
    archive.item(read);
    if (!archive.at_end()) core::refuse_bytes();
    audit(read);

    auto frozen = std::make_shared<SnapshotData>(read.records);
    frozen->materials = std::move(read.materials);
    frozen->simulation.records = read.simulation.records->frozen();
    return frozen;
}

}  // namespace detail
}  // namespace sabot
