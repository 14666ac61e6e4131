#include "screen.h"

#include "navigator.h"

namespace stackwell {

Screen::Screen(Navigator& navigator)
    : m_navigator(navigator)
{
}

Profile& Screen::profile() const
{
    return m_navigator.context().profile;
}

} // namespace stackwell
