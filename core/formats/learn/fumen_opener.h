#pragma once

#include "fumen.h"
#include "opener_book.h"

namespace stackwell {

/// Reads the pages as ways to build: the moves that they make, or else each page's coloured cells on its grey ones.
/// Cells that do not come as whole pieces are split into such in every way that can be built. It gets no id or name.
Result<Opener> openerFrom(const Fumen& pages);

} // namespace stackwell
