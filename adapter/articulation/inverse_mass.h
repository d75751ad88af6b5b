#pragma once

#include <span>
#include <vector>

namespace sabot::adapter {

class Multibody;

/// The inverse of an articulation's mass matrix in one substep, worked out only if a row asks for it.
///
/// Rows that need no bounds can be folded into it. They then hold exactly, however stiff, whatever other
/// impulses follow: a contact feels the whole of a driven arm at once, and not one link per iteration.
class InverseMass {
public:
    void begin(Multibody& multibody);
    /// Takes out all folded rows.
    void unfold() { folded_.clear(); }

    /// Adds to `product`.
    void multiply(std::span<const double> vector, std::span<double> product);
    /// `response` is the row's as the matrix stands, and `resistance` its inverse mass plus its softness.
    void fold(std::span<const double> response, double resistance);

private:
    Multibody* multibody_ = nullptr;
    /// Each is empty until it is needed.
    std::vector<double> plain_;
    std::vector<double> folded_;
};

}  // namespace sabot::adapter
