#include "keyboard_layout.h"

namespace stackwell {

QString characterInLayout(const PhysicalKey& /*key*/)
{
    return {};
}

} // namespace stackwell
