#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace stackwell {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

bool registerSuite(const char* className, const SuiteFactory& create) noexcept;

/// Runs the suite that the first argument names by its file, such as `classic_test`. The rest go to Qt Test.
int runSuite(QStringList arguments);

} // namespace stackwell

#define REGISTER_SUITE(Class)                                                                                          \
    [[maybe_unused]] const bool kIsRegistered##Class =                                                                 \
        stackwell::registerSuite(#Class, [] { return std::make_unique<Class>(); });
