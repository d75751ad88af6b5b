#include "suite/ratio_table.h"

#include <cmath>

#include "suite/text.h"

namespace sabot::bench {
namespace {

double geometric_mean(std::span<const Duel> duels, const auto& quantity) {
    double sum = 0;
    for (const Duel& duel : duels) sum += std::log(std::invoke(quantity, duel));
    return std::exp(sum / static_cast<double>(duels.size()));
}

Row row_of(const Draws& draws) {
    const auto time = [&](double Duel::* engine) {
        const double seconds = geometric_mean(draws.duels, engine);
        return draws.benchmark->times_queries ? format_number(seconds * 1e6) + " us"
                                              : format_number(seconds * 1e3) + " ms";
    };
    Row row{draws.benchmark->name, time(&Duel::sabot_time), time(&Duel::physx_time)};
    for (const Duel& duel : draws.duels) row.push_back(format_number(duel.speedup()));
    row.push_back(format_number(geometric_mean(draws.duels, &Duel::speedup)));
    const bool jolt_ran =
        std::ranges::all_of(draws.duels, [](const Duel& duel) { return duel.jolt_time > 0; });
    row.push_back(jolt_ran ? format_number(geometric_mean(draws.duels, &Duel::speedup_over_jolt)) : "-");
    row.push_back(format_number(std::ranges::max(draws.duels, {}, &Duel::memory_ratio).memory_ratio));
    const int different = std::ranges::max(draws.duels, {}, &Duel::different_answers).different_answers;
    row.push_back(draws.benchmark->times_queries ? std::to_string(different) : "-");
    row.emplace_back(std::ranges::all_of(draws.duels, &Duel::quality_holds) ? "holds" : "MISSED");
    return row;
}

}  // namespace

void print_ratio_table(std::ostream& out, std::span<const std::uint64_t> seeds, std::span<const Draws> all) {
    if (all.empty()) return;
    std::vector<Row> rows{{"scene", "Sabot", "PhysX"}};
    for (const std::uint64_t seed : seeds) rows[0].push_back("seed " + std::to_string(seed));
    rows[0].insert(rows[0].end(), {"mean", "over Jolt", "memory", "other answers", "quality"});
    std::vector<Duel> duels;
    for (const Draws& draws : all) {
        rows.push_back(row_of(draws));
        duels.insert(duels.end(), draws.duels.begin(), draws.duels.end());
    }
    print_table(out, rows);

    const auto worst = std::ranges::min_element(duels, {}, &Duel::speedup);
    const auto index = static_cast<std::size_t>(worst - duels.begin());
    out << "Geometric mean: " << format_number(geometric_mean(duels, &Duel::speedup))
        << "\nWorst: " << format_number(worst->speedup()) << ", " << all[index / seeds.size()].benchmark->name
        << " with seed " << seeds[index % seeds.size()] << '\n';
}

}  // namespace sabot::bench
