/* The page that `mien train --report` writes. */
#ifndef ANALYSIS_REPORT_TRAINING_PAGE_H
#define ANALYSIS_REPORT_TRAINING_PAGE_H

#include "playtest/train/training.h"

/* Returns a whole HTML page that shows the learning curve. Free it with g_free. */
char *training_page(const Training *training);

#endif
