#pragma once

#include <QOperatingSystemVersion>

namespace stackwell::scan_code {

constexpr quint32 onThisSystem(quint32 x11, quint32 windows)
{
    return QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows ? windows : x11;
}

constexpr quint32 kZ = onThisSystem(52, 0x2c);
constexpr quint32 kX = onThisSystem(53, 0x2d);
constexpr quint32 kLeftShift = onThisSystem(50, 0x2a);
constexpr quint32 kRightShift = onThisSystem(62, 0x36);
constexpr quint32 kSpace = onThisSystem(65, 0x39);
constexpr quint32 kLeft = onThisSystem(113, 0x14b);
constexpr quint32 kRight = onThisSystem(114, 0x14d);

} // namespace stackwell::scan_code
