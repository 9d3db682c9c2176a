#include "compiler/check/shared.h"
