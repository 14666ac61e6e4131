#include "byte_stream.h"
#include "fuzz_input.h"
#include "recording_format.h"
#include "timeline.h"

#include <QCryptographicHash>

namespace {

/// With its checksums made right again; otherwise no mutation would get past them.
QByteArray mended(const QByteArray& bytes)
{
    QByteArray file = bytes.left(bytes.indexOf('\n') + 1);
    QByteArray checksum;
    for (stackwell::ByteReader reader(QByteArrayView(bytes).sliced(file.size())); !reader.atEnd();) {
        const QByteArray payload = reader.take(reader.number(0, bytes.size())).toByteArray();
        reader.take(4);
        checksum = QCryptographicHash::hash(checksum + payload, QCryptographicHash::Sha1).first(4);
        stackwell::appendNumber(file, payload.size());
        file += payload + checksum;
    }
    return file;
}

} // namespace

void fuzz(const QByteArray& bytes)
{
    using namespace stackwell;
    for (const QByteArray& file : {bytes, mended(bytes)}) {
        Result<DecodedRecording> decoded = decodeRecording(file);
        if (!decoded)
            continue;
        // As when a file is opened, the work is bounded, but here more tightly, so that the search stays quick.
        const std::optional<Timeline> timeline =
            Timeline::watched(decoded->recording, [](const Game& game) { return game.tally().pieces < 5000; });
        if (!timeline)
            continue;
        require(timeline->lastGame() == replay(decoded->recording));
        for (const TimelinePosition mark :
             {timeline->start(), timeline->positionAt(timeline->end().time / 2), timeline->end()})
            require(replay(takenOver(*timeline, mark)).time() <= timeline->end().time + 1min);
    }
}
