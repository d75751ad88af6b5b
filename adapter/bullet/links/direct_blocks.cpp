#include "bullet/links/direct_blocks.h"

#include <algorithm>

namespace sabot::adapter::bullet {
namespace {

bool acts_on(const LinkRow& row, const Mover& mover) {
    return row.ends[0].mover == &mover || row.ends[1].mover == &mover;
}

/// What else a row of the tree moves, if anything.
const Mover* partner_in(const LinkRow& row, const Mover& tree) {
    return row.ends[row.ends[0].mover == &tree ? 1 : 0].mover;
}

bool is_drive_or_limit(const LinkRow& row) {
    return row.solved->m_orgConstraint != nullptr && !JointConstraint::is_friction(*row.solved);
}

bool is_ordinary_joint(const LinkRow& row) {
    return row.kind == LinkRow::Kind::Joint && row.solved->m_orgConstraint == nullptr;
}

}  // namespace

void DirectBlocks::form(std::span<const LinkRow> rows, std::span<const Mover> movers) {
    rows_ = rows;
    count_ = 0;
    is_one_ = try_block([](const LinkRow&) { return true; });
    if (is_one_) return;

    bool has_batches = false;
    for (const Mover& tree : movers) {
        if (!tree.tree() || try_block([&](const LinkRow& row) { return acts_on(row, tree); })) continue;
        if (try_batches(tree, movers)) {
            has_batches = true;
        } else {
            try_block([&](const LinkRow& row) { return acts_on(row, tree) && is_drive_or_limit(row); });
        }
    }

    // Loads that the blocks so far have parted are best carried together, if only without friction.
    const bool has_joints = std::ranges::any_of(rows, is_ordinary_joint);
    if (has_batches && try_block([](const LinkRow& row) { return row.kind != LinkRow::Kind::Friction; }))
        return;
    if (has_joints)
        try_block([](const LinkRow& row) { return is_ordinary_joint(row) || is_drive_or_limit(row); });
}

bool DirectBlocks::try_block(core::FunctionRef<bool(const LinkRow&)> belongs) {
    if (count_ == blocks_.size()) blocks_.emplace_back();
    DirectBlock& block = blocks_[count_];
    block.clear();
    for (const LinkRow& row : rows_) {
        if (belongs(row)) block.add(row);
    }
    const bool is_small = block.is_small();
    count_ += is_small ? 1 : 0;
    return is_small;
}

// Each batch of the bodies on a tree is solved with all that holds the tree up: its drives, its limits and
// the ground. So the bodies meet a link that is as firm as it really is, however light.
bool DirectBlocks::try_batches(const Mover& tree, std::span<const Mover> movers) {
    constexpr int rows_in_batch = 144;

    shared_rows_.assign(movers.size(), 0);
    for (const LinkRow& row : rows_) {
        const Mover* partner = acts_on(row, tree) ? partner_in(row, tree) : nullptr;
        if (partner != nullptr) ++shared_rows_[partner - movers.data()];
    }
    const std::size_t count_before = count_;
    for (std::size_t first = 0, end = 0; first < movers.size(); first = end) {
        for (int size = 0; end < movers.size(); size += shared_rows_[end++]) {
            if (size > 0 && size + shared_rows_[end] > rows_in_batch) break;
        }
        const auto belongs = [&](const LinkRow& row) {
            if (!acts_on(row, tree)) return false;
            const Mover* partner = partner_in(row, tree);
            return partner == nullptr || (partner >= &movers[first] && partner <= &movers[end - 1]);
        };
        if (try_block(belongs)) continue;
        count_ = count_before;
        return false;
    }
    return true;
}

bool DirectBlocks::solve() {
    bool changed = false;
    for (DirectBlock& block : std::span(blocks_).first(count_)) changed |= block.solve();
    return changed;
}

}  // namespace sabot::adapter::bullet
