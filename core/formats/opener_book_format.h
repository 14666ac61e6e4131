#pragma once

#include "opener_book.h"
#include "result.h"

namespace stackwell {

constexpr qint64 kMaxOpenerBookBytes = 1024LL * 1024;
constexpr int kMostDiagramRows = 18;

Result<OpenerBook> parseOpenerBook(const QString& text);
QString formatOpener(const Opener& opener);

const OpenerBook& bundledOpenerBook();

} // namespace stackwell
