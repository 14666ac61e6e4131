#pragma once

#include <QtGlobal>

#include <SDL.h>
#include <mutex>

namespace stackwell {

/// Keeps one part of SDL running for as long as it lives.
class SdlSubsystem {
public:
    explicit SdlSubsystem(Uint32 which)
        : m_which(which)
    {
        const std::scoped_lock lock(s_mutex);
        m_isReady = SDL_InitSubSystem(which) == 0;
    }

    ~SdlSubsystem()
    {
        const std::scoped_lock lock(s_mutex);
        if (m_isReady)
            SDL_QuitSubSystem(m_which);
        // SDL frees a thread's storage by itself only for threads that it started.
        SDL_TLSCleanup();
    }

    Q_DISABLE_COPY_MOVE(SdlSubsystem)

    bool isReady() const { return m_isReady; }

private:
    /// Sound and pads have a thread each, and SDL does not guard its count of running parts.
    static inline std::mutex s_mutex;

    Uint32 m_which;
    bool m_isReady = false;
};

} // namespace stackwell
