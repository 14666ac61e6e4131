#include "checked_blocks.h"
#include "random_play.h"
#include "sandbox.h"
#include "scenario.h"
#include "suite.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QFileInfoList>
#include <QJsonArray>
#include <QJsonDocument>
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
            const std::vector<Record>& records = decoded->recording.records();
            QVERIFY(std::equal(records.begin(), records.end(), m_recording.records().begin()));
            kept = records.size();
        }
        QVERIFY(kept + 64 >= m_recording.records().size());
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
        plain.records().clear();
        PackedRecording packed = PackedRecording::of(plain);
        for (const Record& record : m_recording.records()) {
            QVERIFY(packed.unpacked() == plain);
            plain.records().push_back(record);
            packed.wells.front().append(record);
        }
        QCOMPARE(encodeRecording(packed, decodeRecording(m_bytes)->written), m_bytes);
    }

    void aCopyOfAPackedRecordingStaysAsItWas()
    {
        PackedRecording packed = PackedRecording::of(m_recording);
        const PackedRecording copy = packed;
        packed.wells.front().append(m_recording.records().back());
        QVERIFY(copy.unpacked() == m_recording);
        QCOMPARE(packed.unpacked().records().size(), m_recording.records().size() + 1);
    }

    void eightWellsKeepTheirPlayersAndSenders()
    {
        Recording round{
            GameId{1}, setupFrom("mode=versus"), {}, RoundInMatch{GameId{2}, 4, 3, {0, 1, 2, 0, 0, 0, 0, 0}}};
        for (const WellIndex well : wellIndices(kWellsInMatch.max)) {
            const int number = static_cast<int>(well);
            WellRecording& recorded =
                round.wells.emplace_back(randomRecording(round.setup, Seed{indexOf(well)}, 40 * number).wells.front());
            recorded.records.insert(recorded.records.begin(),
                                    {kEarliestTime, Attack{1 + number, static_cast<WellIndex>(7 - number)}});
            recorded.player = {static_cast<PlayerKind>(number % 3), "<b>李 \"" + std::to_string(number), number};
        }
        const QByteArray bytes = encodeRecording(round, {});
        const Result<DecodedRecording> decoded = decodeRecording(bytes);
        QVERIFY(decoded && !decoded->damage && decoded->recording == round);
        const RecordingSummary summary = *decodeRecordingSummary(bytes);
        QVERIFY(summary.wells.back().player == round.wells.back().player);
        Time longest = kEarliestTime;
        for (std::size_t i = 0; i < round.wells.size(); ++i) {
            QCOMPARE(summary.wells[i].time, round.wells[i].records.back().time);
            longest = std::max(longest, summary.wells[i].time);
        }
        QVERIFY(longest > summary.wells.front().time);
        QCOMPARE(summary.time(), longest);
    }

    void theRulesVersionIsTheSetups()
    {
        QCOMPARE(decodeRecording(bytesOf(samplePath("v1/games/sprint.stackwell")))->recording.setup.rulesVersion, 1);
        Recording later = m_recording;
        later.setup.rulesVersion = 7;
        QVERIFY(encodeRecording(later, {}).startsWith("stackwell-replay 2 7\n"));
    }

    void aChangedDescriptionIsJudged_data()
    {
        QTest::addColumn<QByteArray>("added");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* added, const char* cause) {
            QTest::newRow(name) << QByteArray(added) << cause;
        };
        row("an unknown key", R"({"source": "elsewhere", "wells": [{"player": "guest", "ping": 3}]})", "");
        row("an unknown feature", R"({"needs": ["goal"]})", "newer version");
        row("nine wells", R"({"wells": [{}, {}, {}, {}, {}, {}, {}, {}, {}]})", "damaged");
        row("a well without records", R"({"wells": [{}, {}]})", "damaged");
        row("a match of one",
            R"({"match": {"id": "0000000000000001", "round": 1, "rounds_to_win": 1, "wins_before": [0]}})", "damaged");
    }
    void aChangedDescriptionIsJudged()
    {
        QFETCH(const QByteArray, added);
        QFETCH(const QString, cause);
        const qsizetype firstLineBytes = m_bytes.indexOf('\n') + 1;
        BlockReader blocks(QByteArrayView(m_bytes).sliced(firstLineBytes));
        QVariantMap description = QJsonDocument::fromJson(blocks.next()->toByteArray()).toVariant().toMap();
        description.insert(QJsonDocument::fromJson(added).toVariant().toMap());
        BlockWriter writer(m_bytes.first(firstLineBytes));
        writer.append(QJsonDocument::fromVariant(description).toJson());
        while (!blocks.atEnd())
            writer.append(blocks.next()->toByteArray());

        const Result<DecodedRecording> decoded = decodeRecording(writer.bytes());
        QVERIFY(cause.isEmpty() ? decoded && decoded->recording == m_recording
                                : !decoded && decoded.error().cause.contains(cause));
        QCOMPARE(isFromNewerVersion(writer.bytes()), cause == "newer version");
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
        QVERIFY(closingRecord(replay(decoded->recording)) == decoded->recording.records().back());
    }

private:
    const Recording m_recording = steadyRecording(setupFrom("mode=sprint seed=1"), 200);
    const QByteArray m_bytes = encodeRecording(m_recording, QDateTime::currentDateTimeUtc());
};

REGISTER_SUITE(RecordingFormatTest)

} // namespace stackwell

#include "recording_format_test.moc"
