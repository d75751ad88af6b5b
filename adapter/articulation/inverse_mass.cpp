#include "articulation/inverse_mass.h"

#include "articulation/multibody.h"
#include "articulation/row_system.h"

namespace sabot::adapter {

void InverseMass::begin(Multibody& multibody) {
    multibody_ = &multibody;
    plain_.clear();
    folded_.clear();
}

void InverseMass::multiply(std::span<const double> vector, std::span<double> product) {
    if (plain_.empty() && !vector.empty()) multibody_->invert_mass_matrix(plain_);
    const std::span<const double> matrix = folded_.empty() ? plain_ : folded_;
    for (std::size_t i = 0; i < vector.size(); ++i) {
        if (vector[i] != 0) add_scaled(product, matrix.subspan(i * vector.size()), vector[i]);
    }
}

// The Sherman-Morrison formula.
void InverseMass::fold(std::span<const double> response, double resistance) {
    if (folded_.empty()) folded_ = plain_;
    const std::size_t size = response.size();
    for (std::size_t i = 0; i < size; ++i)
        add_scaled(std::span(folded_).subspan(i * size, size), response, -response[i] / resistance);
}

}  // namespace sabot::adapter
