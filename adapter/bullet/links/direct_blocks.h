#pragma once

#include "bullet/links/direct_block.h"
#include "core/function_ref.h"

namespace sabot::adapter::bullet {

/// An island's rows in blocks that are small enough to solve exactly, one after the other. Blocks may share
/// rows, and some rows may be in none.
class DirectBlocks {
public:
    /// The rows' ends are among `movers`.
    void form(std::span<const LinkRow> rows, std::span<const Mover> movers);
    /// Whether one block has all the rows.
    bool is_one() const { return is_one_; }
    /// False if nothing needed to change.
    bool solve();

private:
    /// Adds a block of these rows, if they are few enough.
    bool try_block(core::FunctionRef<bool(const LinkRow&)> belongs);
    bool try_batches(const Mover& tree, std::span<const Mover> movers);

    std::span<const LinkRow> rows_;
    /// Only the first few are in use; the rest keep their memory.
    std::vector<DirectBlock> blocks_;
    std::size_t count_ = 0;
    bool is_one_ = false;
    /// By mover: its rows with the tree that is being divided.
    std::vector<int> shared_rows_;
};

}  // namespace sabot::adapter::bullet
