/* Training the escape room's policy: playing and learning together, on every core. */
#include "playtest/train/training.h"
#include "tests/bench/bench.h"

#include <time.h>

/* The shortest run whose rounds are as large as those of a long one. */
enum { STEPS = 200 * 8192, PAPERS_STEPS = 25000000 };

static void add_rows(const Table *table, double steps, double seconds, double cpu_seconds)
{
    table_heading(table, "Training the escape room's policy, on %u cores", g_get_num_processors());
    table_add(table,
              &(Row){"train.rate", "Steps a second", steps / seconds, "", BY_ITSELF, .target = 0});
    table_add(table, &(Row){"train.step", "Processor time for a step", cpu_seconds / steps * 1e6,
                            "us", BY_ITSELF, .target = 0});
    table_add(table, &(Row){"train.paper", "25 million steps, at that rate",
                            PAPERS_STEPS / steps * seconds / 60, "min", BY_ITSELF, .target = 15});
}

bool bench_train(const Table *table)
{
    CompileOptions options = {MODELS "/library", .for_playtest = true, .training = "escaper"};
    g_autoptr(Compilation) content =
        compile_file(MODELS "/examples/escape_room/escape_room.xml", &options, NULL);
    g_autoptr(Training) training =
        content && content->blob ? training_new(content, &(TrainingOptions){STEPS, 1, 0}, NULL)
                                 : NULL;
    double start = clock_ms();
    clock_t cpu_start = clock();
    if (!training || !training_run(training, NULL, NULL, NULL)) {
        return false;
    }
    const TrainingProgress *progress = training_progress(training);
    add_rows(table, (double)progress->steps, (clock_ms() - start) / 1000,
             (double)(clock() - cpu_start) / CLOCKS_PER_SEC);
    return progress_recent_mean(progress, NULL).reward >
           g_array_index(progress->curve, Round, 0).reward;
}
