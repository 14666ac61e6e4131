#include "random_play.h"
#include "sandbox.h"
#include "scenario.h"
#include "suite.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QFileInfoList>
#include <QTest>

#include <vector>

namespace stackwell {

class RecordingFormatTest : public QObject {
    Q_OBJECT

private slots:
    void aCutFileKeepsWhatCameBefore()
    {
        std::size_t kept = 0;
        for (qsizetype size = 0; size < m_bytes.size(); size += 7) {
            const Result<DecodedRecording> decoded = decodeRecording(m_bytes.first(size));
            if (!decoded)
                continue;
            QVERIFY(decoded->damage);
            const std::vector<Record>& records = decoded->recording.records;
            QVERIFY(std::equal(records.begin(), records.end(), m_recording.records.begin()));
            kept = records.size();
        }
        QVERIFY(kept + 64 >= m_recording.records.size());
    }

    void anyAlteredByteIsNoticed()
    {
        for (qsizetype i = 0; i < m_bytes.size(); i += 3) {
            QByteArray altered = m_bytes;
            altered[i] = static_cast<char>(altered[i] ^ 4);
            const Result<DecodedRecording> decoded = decodeRecording(altered);
            QVERIFY2(!decoded || decoded->damage, qPrintable(QString::number(i)));
        }
    }

    void aNewerFileIsNamedAsSuch()
    {
        for (const char* firstLine : {"stackwell-replay 99 1\n", "stackwell-replay 1 99\n"}) {
            const QByteArray newer = firstLine + m_bytes.sliced(m_bytes.indexOf('\n') + 1);
            QVERIFY(isFromNewerVersion(newer));
            QVERIFY(decodeRecording(newer).error().cause.contains("newer version"));
        }
    }

    void aPackedRecordingUnpacksWholeAtEveryLength()
    {
        Recording plain = m_recording;
        plain.records.clear();
        PackedRecording packed(plain);
        for (const Record& record : m_recording.records) {
            QVERIFY(packed.unpacked() == plain);
            plain.records.push_back(record);
            packed.append(record);
        }
        QCOMPARE(encodeRecording(packed, decodeRecording(m_bytes)->written), m_bytes);
    }

    void aCopyOfAPackedRecordingStaysAsItWas()
    {
        PackedRecording packed(m_recording);
        const PackedRecording copy = packed;
        packed.append(m_recording.records.back());
        QVERIFY(copy.unpacked() == m_recording);
        QCOMPARE(packed.unpacked().records.size(), m_recording.records.size() + 1);
    }

    void aSprintTakesAFewKilobytes()
    {
        QCOMPARE(replay(m_recording).status(), Status::Won);
        QVERIFY2(m_bytes.size() < 5000, qPrintable(QString::number(m_bytes.size())));
    }

    void releasedFilesStillPlayToTheirResult_data()
    {
        QTest::addColumn<QString>("path");
        const QFileInfoList files = QDir(samplePath("v1/games")).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files)
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }
    /// If this fails, a change to the rules has broken players' files: see kRulesVersion.
    void releasedFilesStillPlayToTheirResult()
    {
        QFETCH(const QString, path);
        const Result<DecodedRecording> decoded = decodeRecording(bytesOf(path));
        QVERIFY(decoded && !decoded->damage);
        QVERIFY(closingRecord(replay(decoded->recording)) == decoded->recording.records.back());
    }

private:
    const Recording m_recording = steadyRecording(setupFrom("mode=sprint seed=1"), 200);
    const QByteArray m_bytes = encodeRecording(m_recording, QDateTime::currentDateTimeUtc());
};

REGISTER_SUITE(RecordingFormatTest)

} // namespace stackwell

#include "recording_format_test.moc"
