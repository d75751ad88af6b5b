#include "soft/elasticity.h"

#include <algorithm>

#include "convert/bullet.h"

namespace sabot::adapter {
namespace {

/// Poisson's ratio around a tetrahedron that is inside out. A higher one would lock the tangle in place.
constexpr float tangled_ratio = 0.1F;

/// By corner, the gradient of the volume, times six.
std::array<Vector3, 4> face_normals(const std::array<Vector3, 3>& edges) {
    const Vector3 first = cross(edges[1], edges[2]);
    const Vector3 second = cross(edges[2], edges[0]);
    const Vector3 third = cross(edges[0], edges[1]);
    return {-(first + second + third), first, second, third};
}

std::array<Vector3, 3> edges_of(const btSoftBody::Tetra& tetra) {
    const auto edge = [&](int corner) { return from_bullet(tetra.m_n[corner]->m_x - tetra.m_n[0]->m_x); };
    return {edge(1), edge(2), edge(3)};
}

std::span<btSoftBody::Tetra> tetras_of(btSoftBody& body) {
    if (body.m_tetras.size() == 0) return {};
    return {&body.m_tetras[0], static_cast<std::size_t>(body.m_tetras.size())};
}

}  // namespace

// Bullet's `m_rv` is six times the signed volume. Its `m_c0` are the gradients of the corners' weights, and
// its `m_c1` is the compliance of the volume.
void Elasticity::append_tetrahedra(btSoftBody& body, std::span<const Tetrahedron> tetrahedra) {
    for (const auto& [a, b, c, d] : tetrahedra) {
        body.appendTetra(static_cast<int>(a), static_cast<int>(b), static_cast<int>(c), static_cast<int>(d));
        btSoftBody::Tetra& tetra = body.m_tetras[body.m_tetras.size() - 1];
        if (!(std::abs(tetra.m_rv) > 1e-24F)) {
            body.m_tetras.pop_back();
            continue;
        }
        const std::array<Vector3, 4> normals = face_normals(edges_of(tetra));
        for (int corner = 0; corner < 4; ++corner)
            tetra.m_c0[corner] = to_bullet(normals[corner] / tetra.m_rv);
        tetra.m_element_measure = std::abs(tetra.m_rv) / 6;
    }
}

void Elasticity::begin_step(btSoftBody& body, const SoftParameters& parameters, float substep) {
    shear_ = parameters.youngs_modulus / (2 * (1 + parameters.poisson_ratio)) * substep * substep;
    const std::span tetras = tetras_of(body);
    const auto index_of = [&](const btSoftBody::Node* node) { return node - &body.m_nodes[0]; };
    tangled_.assign(tetras.empty() ? 0 : body.m_nodes.size(), false);
    for (const btSoftBody::Tetra& tetra : tetras) {
        const auto [a, b, c] = edges_of(tetra);
        if (dot(a, cross(b, c)) / tetra.m_rv > 0) continue;
        for (const btSoftBody::Node* node : tetra.m_n) tangled_[index_of(node)] = true;
    }
    for (btSoftBody::Tetra& tetra : tetras) {
        const bool is_tangled = std::ranges::any_of(
            tetra.m_n, [&](const btSoftBody::Node* node) { return tangled_[index_of(node)]; });
        const float ratio = core::lesser(parameters.poisson_ratio, is_tangled ? tangled_ratio : 0.5F);
        tetra.m_c1 = (1 - 2 * ratio) / (shear_ * tetra.m_element_measure);
    }
}

void Elasticity::solve(btSoftBody& body) const {
    if (!(shear_ > 0)) return;
    for (const btSoftBody::Tetra& tetra : tetras_of(body)) solve(tetra);
}

/// With F the deformation and J its determinant, the energy of a unit volume is
/// mu (|F|^2 / 2 - J) + (lambda + mu) (J - 1)^2 / 2. The push of each term is zero at rest, however the
/// tetrahedron is turned, and has neither a net force nor a net torque.
void Elasticity::solve(const btSoftBody::Tetra& tetra) const {
    const std::array<Vector3, 3> edges = edges_of(tetra);
    const auto gradient = [&](int corner) { return from_bullet(tetra.m_c0[corner]); };
    const core::Matrix3 deformation = core::outer(edges[0], gradient(1)) +
                                      core::outer(edges[1], gradient(2)) + core::outer(edges[2], gradient(3));
    const float stretch =
        std::sqrt(sqr_magnitude(deformation.x) + sqr_magnitude(deformation.y) + sqr_magnitude(deformation.z));

    std::array<Vector3, 4> swelling = face_normals(edges);
    float shear_yield = 0;
    float volume_yield = 0;
    const float per_volume = 1 / tetra.m_rv;
    for (int i = 0; i < 4; ++i) {
        swelling[i] *= per_volume;
        shear_yield += tetra.m_n[i]->m_im * sqr_magnitude(gradient(i));
        volume_yield += tetra.m_n[i]->m_im * sqr_magnitude(swelling[i]);
    }
    if (!(volume_yield > 0)) return;

    // Dividing by the most that the stiffness can be keeps a stiff material from overshooting.
    const float grip = shear_ * tetra.m_element_measure;
    const float share = grip / (1 + grip * shear_yield * (1 + stretch));
    std::array<Vector3, 4> pushes;
    float excess = dot(edges[0], swelling[1]) - 1;
    for (int i = 0; i < 4; ++i) {
        pushes[i] = (swelling[i] - deformation * gradient(i)) * share;
        excess += tetra.m_n[i]->m_im * dot(swelling[i], pushes[i]);
    }
    const float squeeze = excess / (volume_yield + tetra.m_c1);
    for (int i = 0; i < 4; ++i)
        tetra.m_n[i]->m_x += to_bullet((pushes[i] - swelling[i] * squeeze) * tetra.m_n[i]->m_im);
}

}  // namespace sabot::adapter
