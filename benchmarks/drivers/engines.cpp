#include "drivers/engines.h"

#include "suite/text.h"

namespace sabot::bench {
namespace {

Engine find_engine(const std::string& name) {
    for (const Engine& engine : engines()) {
        if (engine.name == name) return engine;
    }
    if (name == "jolt" || name == "physx") {
        throw std::invalid_argument("this build has no " + name + "; configure it with -DSABOT_BENCH_" +
                                    (name == "jolt" ? "JOLT" : "PHYSX") + "=FOLDER");
    }
    throw std::invalid_argument("there is no engine '" + name + "'; choose from " + names_of(engines()));
}

void apply_setting(Contender& contender, const std::string& setting) {
    const std::vector<std::string> parts = split(setting, '=');
    if (parts.size() != 2 || parts[1].empty()) {
        throw std::invalid_argument("'" + setting + "' in '" + contender.label + "' should read KEY=VALUE");
    }
    const std::string& key = parts[0];
    const std::string_view engine = contender.engine.name;
    if (key == "broadphase" && (engine == "sabot" || engine == "physx")) {
        contender.settings.broad_phase = parts[1];
    } else if (key == "backend" && engine == "sabot") {
        contender.settings.backend = parts[1];
    } else if (key == "solver" && engine == "sabot") {
        contender.settings.solver = parts[1];
    } else if (key == "simd" && engine == "sabot") {
        contender.settings.simd_target = parts[1];
    } else {
        throw std::invalid_argument(std::string(engine) + " has no setting '" + key + "'");
    }
}

Contender parse_contender(std::string_view text) {
    const std::vector<std::string> parts = split(text, ':');
    Contender contender{std::string(text), find_engine(parts.front()), {}};
    for (std::size_t i = 1; i < parts.size(); ++i) apply_setting(contender, parts[i]);
    return contender;
}

}  // namespace

bool Contender::can_run(const Benchmark& benchmark) const {
    return (engine.has_threads || settings.threads == 1) && (engine.runs_games || !benchmark.is_game) &&
           (engine.runs_everyday || benchmark.family.empty());
}

std::vector<Engine> engines() {
    return {
        {.name = "sabot", .create = create_sabot_driver},
        {.name = "bullet",
         .create = create_bullet_driver,
         .has_threads = false,
         .runs_games = false,
         .runs_everyday = false},
#ifdef SABOT_BENCH_JOLT
        {.name = "jolt", .create = create_jolt_driver, .runs_games = false},
#endif
#ifdef SABOT_BENCH_PHYSX
        {.name = "physx", .create = create_physx_driver},
#endif
    };
}

std::vector<Contender> parse_contenders(std::string_view text) {
    if (text == "physx") {
        return {parse_contender("physx:broadphase=sap"), parse_contender("physx:broadphase=abp")};
    }
    return {parse_contender(text)};
}

}  // namespace sabot::bench
