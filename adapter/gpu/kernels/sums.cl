// Turns `count` entries of `sums` into the sums of those before each. The chunks' totals lie behind them, and
// are summed in the same way between these two kernels. A sum that overflows stays at the most.

KERNEL_WITH(total_chunks, first, count) {
    FOR_EACH (chunk, chunks_of(count, CHUNK)) {
        uint total = 0;
        for (uint i = chunk * CHUNK; i < min((chunk + 1) * CHUNK, count); ++i)
            total = add_sat(total, w->sums[first + i]);
        w->sums[first + count + chunk] = total;
    }
}

KERNEL_WITH(sum_chunks, first, count) {
    FOR_EACH (chunk, chunks_of(count, CHUNK)) {
        uint total = count > CHUNK ? w->sums[first + count + chunk] : 0;
        for (uint i = chunk * CHUNK; i < min((chunk + 1) * CHUNK, count); ++i) {
            const uint entry = w->sums[first + i];
            w->sums[first + i] = total;
            total = add_sat(total, entry);
        }
    }
}
