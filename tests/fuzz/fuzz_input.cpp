#include "fuzz_input.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    fuzz(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
