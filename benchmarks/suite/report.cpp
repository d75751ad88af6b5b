#include "suite/report.h"

#include <cinttypes>
#include <cmath>
#include <cstdio>

#include "suite/text.h"

namespace sabot::bench {
namespace {

constexpr double milliseconds = 1e3;
constexpr double nanoseconds = 1e9;
constexpr double megabytes = 1.0 / (1024 * 1024);

const Series* first_sabot(std::span<const Series> results) {
    for (const Series& series : results) {
        if (series.contender.engine.name == "sabot" && !series.runs.empty()) return &series;
    }
    return nullptr;
}

std::string format_ratio(double value, double base) {
    return base > 0 ? format_number(value / base) + "x" : "-";
}
std::string format_check(bool holds) { return holds ? "holds" : "MISSED"; }

std::string format_hash(const Series& series) {
    const std::optional<std::uint64_t> hash = series.runs.front().state_hash;
    if (!hash) return "-";
    for (const Measurement& run : series.runs) {
        if (run.state_hash != hash) return "DIFFERS BY RUN";
    }
    char text[17];
    std::snprintf(text, sizeof text, "%016" PRIx64, *hash);
    return text;
}

void print_times(std::ostream& out, const Benchmark& benchmark, std::span<const Series> results) {
    const double unit = benchmark.times_queries ? nanoseconds : milliseconds;
    const Series* sabot = first_sabot(results);
    const double sabot_time = sabot ? sabot->time() : 0;
    const double sabot_cpu_time = sabot ? sabot->median(&Measurement::cpu_time) : 0;
    std::vector<Row> rows{{"time", benchmark.times_queries ? "ns/query" : "ms/step", "ratio", "spread",
                           benchmark.times_queries ? "CPU ns" : "CPU ms", "ratio", "p99 ms", "peak MB",
                           "state hash"}};
    for (const Series& series : results) {
        Row& row = rows.emplace_back(Row{series.contender.label});
        if (!series.failure.empty()) row.emplace_back("FAILED");
        if (series.runs.empty()) continue;
        const double cpu_time = series.median(&Measurement::cpu_time);
        row.push_back(format_number(series.time() * unit));
        row.push_back(format_ratio(series.time(), sabot_time));
        row.push_back(series.runs.size() > 1 ? format_number(std::round(series.spread() * 100)) + "%" : "-");
        row.push_back(format_number(cpu_time * unit));
        row.push_back(format_ratio(cpu_time, sabot_cpu_time));
        row.push_back(benchmark.times_queries
                          ? "-"
                          : format_number(series.median(&Measurement::slow_step_time) * unit));
        row.push_back(format_number(series.median(&Measurement::peak_bytes) * megabytes));
        row.push_back(format_hash(series));
    }
    print_table(out, rows);
}

void print_quality(std::ostream& out, const Benchmark& benchmark, std::span<const Series> results) {
    std::vector<Row> rows{{"quality"}, {"(at most)"}};
    for (const QualityBar& bar : benchmark.quality_bars) {
        rows[0].emplace_back(figure_name(bar.figure));
        rows[1].push_back(bar.limit ? format_number(*bar.limit) : "-");
    }
    rows[0].emplace_back("bar");
    for (const Series& series : results) {
        if (series.runs.empty()) continue;
        Row& row = rows.emplace_back(Row{series.contender.label});
        for (std::size_t i = 0; i < benchmark.quality_bars.size(); ++i) {
            row.push_back(format_number(series.worst_figure(i)));
        }
        row.push_back(format_check(series.meets_quality(benchmark)));
    }
    if (rows.size() > 2) print_table(out, rows);
}

/// The median seconds of each stage, and then of what is left of the step.
std::vector<double> stage_medians(const Series& series) {
    std::vector<double> medians;
    for (const auto stage : {&StageTimes::broad_phase, &StageTimes::narrow_phase, &StageTimes::islands,
                             &StageTimes::solver, &StageTimes::integration}) {
        medians.push_back(series.median([&](const Measurement& run) { return (*run.stages).*stage; }));
    }
    medians.push_back(series.median([](const Measurement& run) {
        const StageTimes& s = *run.stages;
        return run.wall_time - (s.broad_phase + s.narrow_phase + s.islands + s.solver + s.integration);
    }));
    return medians;
}

void print_stages(std::ostream& out, std::span<const Series> results) {
    const Series* sabot = first_sabot(results);
    std::vector<Row> rows{
        {"stages, ms", "broad phase", "narrow phase", "islands", "solver", "integration", "rest"}};
    for (const Series& series : results) {
        if (series.runs.empty() || !series.runs.front().stages) continue;
        Row& row = rows.emplace_back(Row{series.contender.label});
        const std::vector<double> times = stage_medians(series);
        for (std::size_t i = 0; i < times.size(); ++i) {
            row.push_back(format_number(times[i] * milliseconds));
            if (sabot && sabot != &series) {
                row.back() += " (" + format_ratio(times[i], stage_medians(*sabot)[i]) + ")";
            }
        }
    }
    if (rows.size() > 1) print_table(out, rows);
}

void print_verdicts(std::ostream& out, const Benchmark& benchmark, std::span<const Series> results) {
    std::vector<Row> rows{{"bars", "bar", "against", "speed-up", "needed", "memory", "quality", "verdict"}};
    for (const Verdict& verdict : judge(benchmark, results)) {
        rows.push_back({verdict.contender, std::string(verdict.bar), verdict.peer,
                        format_ratio(verdict.speedup, 1), format_ratio(verdict.required_speedup, 1),
                        verdict.memory_holds ? format_check(*verdict.memory_holds) : "-",
                        format_check(verdict.quality_holds), format_check(verdict.holds())});
    }
    if (rows.size() > 1) print_table(out, rows);
}

}  // namespace

void print_report(std::ostream& out, const Benchmark& benchmark, std::span<const Series> results) {
    const int threads = results.front().contender.settings.threads;
    out << "== " << benchmark.name << ", " << threads << (threads == 1 ? " thread" : " threads") << "\n\n";
    print_times(out, benchmark, results);
    print_quality(out, benchmark, results);
    print_stages(out, results);
    print_verdicts(out, benchmark, results);
    out.flush();
}

void print_csv_header(std::ostream& out) {
    out << "scene,threads,engine,bodies,seconds,p99_seconds,peak_bytes,meets_quality,figures\n";
}

void print_csv(std::ostream& out, const Benchmark& benchmark, std::span<const Series> results) {
    for (const Series& series : results) {
        if (series.runs.empty()) continue;
        out << benchmark.name << ',' << series.contender.settings.threads << ',' << series.contender.label
            << ',' << series.runs.front().body_count << ',' << series.time() << ','
            << series.median(&Measurement::slow_step_time) << ',' << series.median(&Measurement::peak_bytes)
            << ',' << series.meets_quality(benchmark) << ',';
        for (std::size_t i = 0; i < benchmark.quality_bars.size(); ++i)
            out << (i > 0 ? "; " : "") << figure_name(benchmark.quality_bars[i].figure) << ' '
                << format_number(series.worst_figure(i));
        out << std::endl;
    }
}

}  // namespace sabot::bench
