#pragma once

#include <QByteArray>

#include <cstdint>
#include <cstdlib>

/// Each fuzzer defines it. It may do anything with the bytes but crash, hang or break a `require`.
void fuzz(const QByteArray& bytes);

inline void require(bool holds)
{
    if (!holds)
        std::abort();
}
