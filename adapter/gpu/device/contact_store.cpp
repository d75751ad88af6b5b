#include "gpu/device/contact_store.h"

namespace sabot::adapter::gpu {

Contacts ContactStore::fetch() const {
    if (unsent_) return *unsent_;
    if (pair_count_ == 0 || channel_.is_lost()) return {};
    Contacts contacts{std::vector<cl::Pair>(pair_count_), {}};
    std::vector<cl::Manifold> scattered(manifold_count_);
    channel_.exchange([&] {
        channel_.read<cl::Pair>(arrays::old_pairs, 0, contacts.pairs);
        channel_.read<cl::Manifold>(arrays::old_manifolds, 0, scattered);
    });
    // The device hands out their places in whatever order its work items come.
    contacts.manifolds.reserve(scattered.size());
    for (cl::Pair& pair : contacts.pairs) {
        const auto own = std::span(scattered).subspan(pair.first_manifold, pair.manifold_count);
        pair.first_manifold = static_cast<std::uint32_t>(contacts.manifolds.size());
        contacts.manifolds.insert(contacts.manifolds.end(), own.begin(), own.end());
    }
    return contacts;
}

void ContactStore::assign(Contacts contacts) {
    pair_count_ = static_cast<std::uint32_t>(contacts.pairs.size());
    manifold_count_ = static_cast<std::uint32_t>(contacts.manifolds.size());
    unsent_ = std::move(contacts);
}

void ContactStore::send_edits() {
    if (!unsent_) return;
    channel_.reserve(arrays::old_pairs, pair_count_);
    channel_.reserve(arrays::old_manifolds, manifold_count_);
    channel_.write<cl::Pair>(arrays::old_pairs, 0, unsent_->pairs);
    channel_.write<cl::Manifold>(arrays::old_manifolds, 0, unsent_->manifolds);
}

void ContactStore::note_step(std::uint32_t pair_count, std::uint32_t manifold_count) {
    channel_.swap(arrays::pairs, arrays::old_pairs);
    channel_.swap(arrays::manifolds, arrays::old_manifolds);
    pair_count_ = pair_count;
    manifold_count_ = manifold_count;
}

}  // namespace sabot::adapter::gpu
