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
        // A hundred hours of gravity are valid, and would only slow the search.
        std::erase_if(decoded->recording.records(), [](const Record& record) { return record.time > 5min; });
        const Timeline timeline(decoded->recording);
        require(timeline.lastGame() == replay(decoded->recording));
        for (const TimelinePosition mark :
             {timeline.start(), timeline.positionAt(timeline.end().time / 2), timeline.end()})
            require(replay(takenOver(timeline, mark)).time() <= 5min);
    }
}
