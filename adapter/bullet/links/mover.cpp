#include "bullet/links/mover.h"

#include <algorithm>
#include <utility>

namespace sabot::adapter::bullet {

Mover::Mover(TreeStep& tree, float* changes)
    : tree_(&tree), changes_(changes), size_(tree.multibody().speed_count()) {}

float Mover::mass() const {
    return tree_ ? tree_->multibody().total_mass() : body_->m_originalBody->getMass();
}

float Mover::free_speed(int index) const {
    if (tree_) return tree_->free_speeds()[index];
    return (index < 3 ? body_->m_angularVelocity : body_->m_linearVelocity)[index % 3];
}

float& Mover::change(int index) const {
    if (tree_) return changes_[index];
    return (index < 3 ? body_->m_deltaAngularVelocity : body_->m_deltaLinearVelocity)[index % 3];
}

float& Mover::push(int index) const {
    if (tree_) return tree_->pushes()[index];
    return (index < 3 ? body_->m_turnVelocity : body_->m_pushVelocity)[index % 3];
}

double Mover::speed_along(const float* jacobian) const {
    double speed = 0;
    for (int i = 0; i < size_; ++i) {
        if (jacobian[i] != 0) speed += jacobian[i] * (double{free_speed(i)} + change(i));
    }
    return speed;
}

void Mover::respond(const float* impulses, float* changes) const {
    if (tree_) return tree_->multibody().respond(impulses, changes);
    const btVector3 angular =
        body_->m_originalBody->getInvInertiaTensorWorld() * btVector3(impulses[0], impulses[1], impulses[2]);
    for (int i = 0; i < 3; ++i) {
        changes[i] = angular[i];
        changes[3 + i] = impulses[3 + i] * body_->m_invMass[i];
    }
}

void Mover::gather(const float* jacobian, float impulse) {
    gathered_.resize(size_);
    for (int i = 0; i < size_; ++i) gathered_[i] += double{jacobian[i]} * impulse;
}

float Mover::weigh_gathered() {
    if (gathered_.empty()) return 0;
    // The impulses borrow the second half.
    gathered_changes_.resize(2 * gathered_.size());
    std::ranges::transform(gathered_, gathered_changes_.begin() + size_,
                           [](double sum) { return static_cast<float>(sum); });
    respond(&gathered_changes_[size_], gathered_changes_.data());
    gathered_changes_.resize(size_);
    float greatest = 0;
    for (int i = 0; i < size_; ++i) {
        // The ordinary rows have started already, and may be what these cancel.
        const float speed = gathered_changes_[i];
        const float left = core::lesser(std::abs(speed), std::abs(speed + change(i)));
        greatest = std::isfinite(speed) ? core::greater(greatest, left) : core::infinity;
    }
    return greatest;
}

void Mover::apply_gathered() {
    for (int i = 0; i < std::ssize(gathered_changes_); ++i) change(i) += gathered_changes_[i];
}

void Mover::begin_push() {
    // Only what a row acts on has gathered anything.
    changes_before_push_.resize(gathered_.size());
    for (int i = 0; i < std::ssize(gathered_); ++i) changes_before_push_[i] = change(i);
}

void Mover::take_up_push() {
    for (int i = 0; i < std::ssize(gathered_); ++i)
        change(i) = changes_before_push_[i] + std::exchange(push(i), 0);
}

void Mover::hand_over_push() {
    for (int i = 0; i < std::ssize(gathered_); ++i) push(i) = change(i) - changes_before_push_[i];
}

void Mover::end_push(float delta_time) {
    /// In metres or radians. Rows are straight, and say nothing of a longer way.
    constexpr float longest_push = 0.3F;

    float fastest = 0;
    for (int i = 0; i < std::ssize(gathered_); ++i)
        fastest = core::greater(fastest, std::abs(change(i) - changes_before_push_[i]));
    const float share = core::lesser(longest_push / (fastest * delta_time), 1);
    for (int i = 0; i < std::ssize(gathered_); ++i) {
        push(i) += (change(i) - changes_before_push_[i]) * share;
        change(i) = changes_before_push_[i];
    }
}

std::span<const double> Mover::mobility() {
    if (!mobility_.empty()) return mobility_;
    mobility_.resize(static_cast<std::size_t>(size_) * size_);
    if (tree_) {
        factor_tree();
        return mobility_;
    }
    const btRigidBody& rigid = *body_->m_originalBody;
    for (int i = 0; i < 3; ++i) {
        const double root = std::sqrt(double{rigid.getInvInertiaDiagLocal()[i]});
        for (int j = 0; j < 3; ++j) mobility_[j * 6 + i] = rigid.getWorldTransform().getBasis()[j][i] * root;
        mobility_[(3 + i) * 6 + 3 + i] = std::sqrt(double{body_->m_invMass[i]});
    }
    return mobility_;
}

// Bullet's responses are floats, and so not quite those of any mass matrix. A Cholesky factor of them is.
void Mover::factor_tree() {
    const auto size = static_cast<std::size_t>(size_);
    const std::size_t first = tree_->multibody().hasFixedBase() ? 6 : 0;
    std::vector<float> responses(size * size + size);
    float* const unit = &responses[size * size];
    for (std::size_t i = first; i < size; ++i) {
        unit[i] = 1;
        respond(unit, &responses[i * size]);
        unit[i] = 0;
    }
    const auto factor = [&](double slack) {
        for (std::size_t i = first; i < size; ++i) {
            double* const row = &mobility_[i * size];
            for (std::size_t j = first; j <= i; ++j) {
                const double* const earlier = &mobility_[j * size];
                double rest = (double{responses[i * size + j]} + responses[j * size + i]) / 2;
                const double least = rest * slack;
                for (std::size_t k = first; k < j; ++k) rest -= row[k] * earlier[k];
                if (j == i && !(rest + least > least / 2)) return false;
                row[j] = j == i ? std::sqrt(rest + least) : rest / earlier[j];
            }
        }
        return true;
    };
    for (const double slack : {1e-7, 1e-6, 1e-5, 1e-3}) {
        if (factor(slack)) return;
    }
    // The iterations are on their own.
    std::ranges::fill(mobility_, 0);
}

}  // namespace sabot::adapter::bullet
