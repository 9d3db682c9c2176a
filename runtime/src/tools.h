/* What Mien's own tools need from the runtime beyond mien.h. It is not installed. */
#ifndef MIEN_TOOLS_H
#define MIEN_TOOLS_H

#include "eval/drift.h"
#include "eval/policy.h"
#include "eval/traits.h"
#include "mind/probe.h"
#include "mind/spawn.h"
#include "mind/targets.h"
#include "mind/think.h"
#include "traits/constraints.h"
#include "world/timers.h"

#endif
