#pragma once

#include "byte_stream.h"
#include "recorded_step.h"

namespace stackwell {

/// Appends the step's values, but not which kind it is.
void appendStep(QByteArray& bytes, const RecordedStep& step);
/// `kind` is an index into RecordedStep.
RecordedStep readStep(ByteReader& reader, std::size_t kind);

} // namespace stackwell
