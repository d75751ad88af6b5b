#include "state/query_gate.h"

namespace sabot::detail {

QueryGate::QueryGate(const std::shared_ptr<WorldLink>& link) {
    struct alignas(64) Holder {
        std::shared_ptr<WorldLink> link;
    };
    for (auto& alias : links) alias = {std::make_shared<Holder>(Holder{link}), link.get()};
}

const std::shared_ptr<WorldLink>& QueryGate::link_for_this_thread() const {
    static std::atomic<unsigned> threads_seen{0};
    thread_local const unsigned number = threads_seen++;
    return links[number % links.size()];
}

}  // namespace sabot::detail
