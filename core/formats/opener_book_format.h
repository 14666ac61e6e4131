#pragma once

#include "opener_book.h"
#include "result.h"

namespace stackwell {

Result<OpenerBook> parseOpenerBook(const QString& text);
const OpenerBook& bundledOpenerBook();

} // namespace stackwell
