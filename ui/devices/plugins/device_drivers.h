#pragma once

#include "pad_driver.h"
#include "speaker.h"

#include <QObject>
#include <QtPlugin>

namespace stackwell {

/// What the plug-in offers. Either function may be called on any thread, and gives null if that device was left out of
/// the build. What it makes belongs to `parent`.
class DeviceDrivers {
public:
    virtual ~DeviceDrivers() = default;

    virtual Speaker* makeSpeaker(QObject* parent) = 0;
    virtual PadDriver* makePadDriver(QObject* parent) = 0;
};

} // namespace stackwell

Q_DECLARE_INTERFACE(stackwell::DeviceDrivers, "org.stackwell.DeviceDrivers/1")
