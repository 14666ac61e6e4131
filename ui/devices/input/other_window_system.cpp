#include "window_system.h"

namespace stackwell {

QString characterInLayout(const PhysicalKey& /*key*/)
{
    return {};
}

void resetIdleTime() {}

} // namespace stackwell
